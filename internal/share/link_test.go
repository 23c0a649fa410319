package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"strings"
	"testing"

	"earpiece/engine"
)

const home = "https://example.org/earpiece/"

func wrapped(text string, width int, between string) string {
	if len(text) <= width {
		return text
	}
	return text[:width] + between + wrapped(text[width:], width, between)
}

// chatForms are a link as a chat passes it on, or as the address bar then holds it.
func chatForms(link string) map[string]string {
	forms := map[string]string{"in a sentence": "Look: " + link + ".", "in brackets": "[run](" + link + ")",
		"in angles": "<" + link + ">"}
	for _, ending := range []string{"", ".", ",", ";", "!?", ").", `"`, "%22", "*", "_", "…", "。", " \n"} {
		forms["ending in "+ending] = link + ending
	}
	for _, between := range []string{" ", "\n", "\r\n", "%20", "%0A", "%0D%0A", "\u200B", "\u00A0"} {
		forms["broken by "+between] = wrapped(link, 7, between)
	}
	return forms
}

func TestAReplayLinkSurvivesAChat(t *testing.T) {
	link := home + Fragment(liveRun())
	forms := chatForms(link)
	forms["with words after it"], forms["quoted"] = link+" was my best", "> "+wrapped(link, 70, "\n> ")
	for form, text := range forms {
		checkHolds(t, form, []byte(text), liveRun())
	}
}

func TestASeedLinkSurvivesAChat(t *testing.T) {
	for _, seed := range []string{"moon", "Why?", "a&b=c#d.", "<é%20>"} {
		for form, text := range chatForms(home +
			SeedQuery(engine.Header{Game: "heist", Seed: seed, Level: "tutorial", Difficulty: engine.Hard})) {
			if q := Query(text); q.Get("seed") != seed || q.Get("game") != "heist" || q.Get("level") != "tutorial" ||
				q.Get("difficulty") != "hard" {
				t.Errorf("%q, %s: read %v", seed, form, q)
			}
		}
	}
}

func linkTo(text []byte) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	w.Write(text)
	w.Close()
	return replayPrefix + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestABadLinkIsRefusedByItsCause(t *testing.T) {
	good := Fragment(liveRun())
	for i, c := range []struct{ link, want string }{
		{replayPrefix, "cut short"}, {good[:len(good)-9], "cut short"}, {good[:400] + good[401:], "changed"},
		{linkTo([]byte(`{"earpiece":2}`)), "newer version"}, {linkTo([]byte(`{"earpiece":1}`)), "header"},
		{linkTo([]byte(`{"earpiece":1,"steps":[` + strings.Repeat(leastStep+",", engine.MaxCommands) + `{}]}`)),
			"more than 100000 commands"},
		{linkTo(make([]byte, MaxBytes+1)), "larger than 64 MB"},
	} {
		if _, err := ReadLink(c.link); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("case %d gave %v, want %q", i, err, c.want)
		}
	}
}
