package engine

import (
	"fmt"
	"strings"
)

// Count writes "1 turn" or "3 turns".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Capital begins one of the game's own words or sentences with a capital letter.
func Capital(text string) string {
	first := min(1, len(text))
	return strings.ToUpper(text[:first]) + text[first:]
}
