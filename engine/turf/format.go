package turf

import (
	"slices"
	"strings"
	"unicode"

	"earpiece/engine"
)

// A Format is what kind of match is played. It is the run's level.
type Format struct {
	Size   Size
	Length Length
}

// A Size picks a map's number of districts.
type Size string

const (
	Small  Size = "small"
	Medium Size = "medium"
	Large  Size = "large"
)

// Sizes lists them, the smallest first.
func Sizes() []Size { return []Size{Small, Medium, Large} }

// A Length picks the turn limit.
type Length string

const (
	Short    Length = "short"
	Standard Length = "standard"
	Long     Length = "long"
)

// Lengths lists them, the shortest first.
func Lengths() []Length { return []Length{Short, Standard, Long} }

func (f Format) String() string { return string(f.Size) + "-" + string(f.Length) }

// ReadFormat takes a size, a length, or both in either order. What is left out is small or short.
func ReadFormat(text string) (Format, error) {
	format := Format{Small, Short}
	if text == engine.Daily {
		return format, nil
	}
	var sizes, lengths int
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(text, separates) {
		switch {
		case slices.Contains(Sizes(), Size(word)) && sizes == 0:
			format.Size, sizes = Size(word), 1
		case slices.Contains(Lengths(), Length(word)) && lengths == 0:
			format.Length, lengths = Length(word), 1
		default:
			return format, engine.Refuse(engine.BadArgument,
				"level must be a map (small, medium or large), a length (short, standard or long), or both, as in medium-short.")
		}
	}
	return format, nil
}
