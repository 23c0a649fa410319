package heist

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"earpiece/engine"
)

func TestScenarios(t *testing.T) {
	paths := must(filepath.Glob("../../tests/scenarios/*.txtar"))
	if len(paths) == 0 {
		t.Fatal("there are no scenarios")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			archive := must(txtar.ParseFile(path))
			parts := partsOf(archive)
			got := playScenario(t, parts)
			if *update {
				find(archive.Files, func(f *txtar.File) bool { return f.Name == "play" }).Data = []byte(got)
				if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(parts["play"], got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func partsOf(archive *txtar.Archive) map[string]string {
	parts := map[string]string{}
	for _, file := range archive.Files {
		parts[file.Name] = string(file.Data)
	}
	return parts
}

// playScenario gives a scenario's commands to a session and writes down what follows each.
func playScenario(t *testing.T, parts map[string]string) string {
	r, header := stage(parts["map"], parts["setup"])
	session := must(engine.Start(staged{run: r}, header))
	var transcript strings.Builder
	for line := range strings.Lines(parts["play"]) {
		text, isCommand := strings.CutPrefix(line, "> ")
		if !isCommand {
			continue
		}
		cmd, by, before := parseCommand(text), engine.Human, gauges(session)
		if session.Seating().Allows(session.Info(), by, cmd.Verb) != nil {
			by = engine.Agent
		}
		fmt.Fprintln(&transcript, ">", cmd)
		entry, err := session.Do(by, cmd)
		if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
			fmt.Fprintf(&transcript, "  refused, %s: %v\n", refusal.Code, refusal)
		} else if err != nil {
			t.Fatalf("%v: %v", cmd, err)
		}
		transcript.WriteString(wordEvents(session.Info(), entry.Events) + wordChanges(before, gauges(session)))
		if _, err := engine.Resume(Game{}, session.Record()); err != nil {
			t.Fatalf("after %v: %v", cmd, err)
		}
	}
	if transcript.Len() == 0 {
		t.Fatal("the scenario has no commands")
	}
	return transcript.String()
}

func wordEvents(info engine.Info, events []engine.Event) (lines string) {
	for _, event := range events {
		kind, text := string(event.Kind), event.Text
		if event.Seats != engine.Both {
			kind += ", " + info.SeatName(event.Seats) + " only"
		}
		if text == "" {
			text = fmt.Sprint(event.Amount)
		}
		lines += fmt.Sprintf("  %s: %s\n", kind, text)
	}
	return lines
}

// gauges words what the players can read off their views, always in the same order.
func gauges(session *engine.Session) []string {
	v := session.View(Handler).(*View)
	var marks, serials []string
	for _, mark := range v.Marks {
		marks = append(marks, mark.ID+" at "+mark.At.String())
	}
	for _, core := range filter(v.Things, func(t Thing) bool { return t.Serial != "" }) {
		serials = append(serials, core.Serial)
	}
	say := fmt.Sprint
	return []string{
		say("points ", v.ActionPoints), say("bandwidth ", v.Bandwidth), say("alarm ", v.Alarm), say("intel ", v.Intel),
		say("effects ", v.Effects()), say("cooldown ", v.CooldownFor), say("mapped ", v.Known.Len()),
		say("tracked ", guardIDs(v)), say("marks ", marks), say("handler has heard ", serials), say("phase ", v.Phase),
		say("clock ", v.Clock), say("escape ", v.EscapeFor),
	}
}

func wordChanges(before, after []string) string {
	var changed []string
	for i, gauge := range after {
		if gauge != before[i] {
			changed = append(changed, gauge)
		}
	}
	if changed == nil {
		return ""
	}
	return "  = " + strings.Join(changed, ", ") + "\n"
}

func guardIDs(v *View) (ids []string) {
	for _, g := range v.Guards {
		ids = append(ids, g.ID)
	}
	return ids
}
