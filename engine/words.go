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

// OneOf writes two or more choices as "easy, normal or hard".
func OneOf[T ~string](choices []T) string {
	text := string(choices[0])
	for _, choice := range choices[1 : len(choices)-1] {
		text += ", " + string(choice)
	}
	return text + " or " + string(choices[len(choices)-1])
}
