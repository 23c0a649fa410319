package webmcp

import (
	"slices"
	"strings"

	"earpiece/engine"
)

// rulesByTopic answers get_rules with one of a game's topics, or with the essential ones where none is asked for.
func rulesByTopic(game string, topics []engine.Topic, topic string, essentials ...string) (*Result, error) {
	wanted := []string{topic}
	if topic == "" {
		wanted = essentials
	}
	var ids, lines []string
	var last string
	for _, each := range topics {
		ids = append(ids, each.ID)
		if slices.Contains(wanted, each.ID) {
			lines, last = append(lines, each.Lines...), each.ID
		}
	}
	ids = append(ids, "modes", "tools")
	if lines == nil {
		return nil, badArgument("topic must be one of %s, or left out.", strings.Join(ids, ", "))
	}
	r := reply("The rules of %s.", game).set("topics", ids)
	setList(r, "rules", lines, "ask for topic "+last)
	return r, nil
}
