package webmcp

import (
	"strings"

	"earpiece/engine"
)

// The answer to a lock must not be shown back, even from a call that
// was malformed. So these go by the word, wherever it stands, and not by the tool.
const (
	secretWord = "answer"
	mask       = "••••"
)

// Mentions reports whether a text has a word in it, in any letter case or spacing.
func Mentions(text, word string) bool { return strings.Contains(Fold(text), Fold(word)) }

// maskName hides what follows the word in a tool's name, as in the step "submit_answer:1234".
func maskName(name string) string {
	if before, after, found := strings.Cut(strings.ToLower(name), secretWord); found && after != "" {
		return before + secretWord + mask
	}
	return name
}

// Masked returns a call's arguments as they may be shown. A tool that is [Tool.Unmasked] is exempt.
func (s *Server) Masked(name, args string) string {
	tool, _ := s.lookUp(name)
	if tool.Name == "do_steps" {
		if batch, err := tool.read([]byte(args)); err == nil {
			return s.maskSteps(batch.args, args)
		}
	}
	if !tool.unmasked && Mentions(name+args, secretWord) {
		return mask
	}
	return args
}

// privateTo is the seats whose secrets a call asks for.
func (s *Server) privateTo(name string, args []byte) engine.Seat {
	tool, _ := s.lookUp(name)
	if tool.Name != "do_steps" {
		return tool.private
	}
	var seats engine.Seat
	batch, _ := tool.read(args) // one that cannot be read has no steps
	steps, _ := batch.args["steps"].([]string)
	for _, text := range steps {
		name, _ := SplitStep(text)
		step, _ := s.lookUp(name)
		seats |= step.private
	}
	return seats
}

func (s *Server) maskSteps(batch Arguments, shown string) string {
	steps := batch["steps"].([]string)
	for i, text := range steps {
		if name, args := SplitStep(text); s.Masked(name, args) != args {
			steps[i] = maskName(name) + " " + mask
			shown = string(marshal(batch))
		}
	}
	return shown
}
