package engine

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Daily, as a seed or a level, stands for today's run, which is the same for everyone: on normal, with no unlocks.
const Daily = "daily"

// A Level is one that was designed.
type Level struct {
	// ID is small letters and hyphens. Records and links carry it.
	ID         string
	Title      string
	Summary    string
	Difficulty Difficulty
	// Par is the fewest moves or actions that win it, or 0 where there is none.
	Par int
}

// FindLevel returns the id of a level named by its id, its title or its place in the list.
// others words what else the game takes, for the refusal.
func (info Info) FindLevel(asked, others string) (string, error) {
	var ids []string
	for i, level := range info.Levels {
		for _, name := range []string{level.ID, level.Title, strconv.Itoa(i + 1), "level" + strconv.Itoa(i+1)} {
			if normaliseName(name) == normaliseName(asked) {
				return level.ID, nil
			}
		}
		ids = append(ids, level.ID)
	}
	return "", Refuse(BadArgument, "level must be %s, %s.", strings.Join(ids, ", "), others)
}

func normaliseName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// LevelTitle names a level for a person. One that was not designed is named by its
// id, up to any hyphen unless it is a format.
func (info Info) LevelTitle(id string) string {
	for _, level := range info.Levels {
		if level.ID == id {
			return level.Title
		}
	}
	kind, _, _ := strings.Cut(id, "-")
	if slices.Contains(info.Formats, id) {
		kind = strings.ReplaceAll(id, "-", ", ")
	}
	return Capital(kind)
}
