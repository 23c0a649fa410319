package share

import (
	"encoding/json"
	"strings"
	"testing"

	"earpiece/engine"
	"earpiece/engine/turf"
	"earpiece/internal/jsondepth"
)

func nested(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }

func TestDeepNestingIsRefusedInEveryKindOfFileAndLink(t *testing.T) {
	deepen := func(text []byte) []byte {
		return []byte(strings.Replace(string(text), `"rules":{`, `"rules":{"x":`+nested(3000)+",", 1))
	}
	run := liveRun()
	run.Header.Rules = json.RawMessage(nested(3000))
	// These rules are within the limit in a link, and would not be in an export of the kept run.
	nearly := liveRun()
	nearly.Header.Rules = json.RawMessage(nested(jsondepth.Limit - 2))
	rulesets := deepen(DraftsFile(editedDraft(turf.ID)))
	for what, data := range map[string][]byte{
		"record":              deepen(fileOf(nil, liveRun())),
		"trace":               deepen(Trace(liveRun(), nil, engine.Both)),
		"ruleset":             rulesets,
		"ruleset link":        []byte(rulesetPrefix + deflate(rulesets)),
		"replay link":         []byte(Fragment(run)),
		"link near the limit": []byte(Fragment(nearly)),
	} {
		if _, err := Read(data); err == nil || !strings.Contains(err.Error(), "nested more than 64 deep") {
			t.Errorf("a deep %s gave %v", what, err)
		}
	}
}

func TestALongChainOfCommandsIsRefused(t *testing.T) {
	command := engine.Command{Verb: engine.Say, Text: "Hello."}
	for range maxChain {
		command = engine.Command{Verb: engine.Say, Text: "Hello.", Then: new(command)}
	}
	run := liveRun()
	run.Entries = append([]engine.Entry(nil), run.Entries...)
	run.Entries[0].Command = command
	for what, data := range map[string][]byte{"record": fileOf(nil, run), "link": []byte(Fragment(run))} {
		if _, err := Read(data); err == nil || !strings.Contains(err.Error(), " 1 lacks a field, or has a value") {
			t.Errorf("a %s gave %v", what, err)
		}
	}
}
