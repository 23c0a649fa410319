package vaulttest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

func office(clues text) (answer []string) {
	clock := clues.find(`stopped at (\w+) o'clock.* ran (\w+) hours fast`)
	tower := clues.find(`has (\w+) floors, and (\w+) of them are dark`)
	tank := clues.find(`(\w+) goldfish, (\w+) guppies`)
	missing := 45 // 1 + 2 + … + 9
	for ledger := range strings.SplitSeq(clues.find(`anyhow: (.*)\.`)[0], ", ") {
		missing -= number(ledger)
	}
	values := map[string]int{
		"true hour": number(clock[0]) - number(clock[1]), "lit floors": number(tower[0]) - number(tower[1]),
		"missing ledger": missing, "many fish": number(tank[0]) + number(tank[1]),
	}
	for _, riddle := range text(clues.find(`Door code(.*)`)[0]).all(`(true hour|lit floors|missing ledger|many fish)`) {
		answer = append(answer, strconv.Itoa(values[riddle[0]]))
	}
	return answer
}

// inOrder lists keys by the numbers that they go with, which must all differ.
func inOrder(keys map[int]string, want int) (answer []string) {
	for _, n := range slices.Sorted(maps.Keys(keys)) {
		answer = append(answer, keys[n])
	}
	if len(answer) != want {
		panic(fmt.Sprint("an order of ", len(answer)))
	}
	return answer
}

func lighthouse(clues text) []string {
	colours, byDistance := clues.table(`in its colour: (.*)\.`), map[int]string{}
	// A ship under quarantine has more before its full stop.
	for _, ship := range clues.all(`of (\w+), (\w+) miles off\.`) {
		byDistance[number(ship[1])] = colours[ship[0]]
	}
	return reversedIf(clues.find(`the (nearest|farthest) first`)[0] == "farthest", inOrder(byDistance, 4))
}

func studio(clues text) []string {
	if clues.find(`A note in (\w+) ink`)[0] == clues.find(`I write in (\w+) ink`)[0] {
		panic("the note may be genuine")
	}
	made, byYear := clues.table(`first made: (.*)\.`), map[int]string{}
	for _, canvas := range clues.all(`a (\w+) in ([\w ]+), dated (\d+)`) {
		if year := number(canvas[2]); year >= number(made[canvas[1]]) {
			byYear[year] = canvas[0]
		}
	}
	return reversedIf(clues.find(`the (oldest|newest) first`)[0] == "newest", inOrder(byYear, 4))
}

// Misled is the answer of someone who believes the note in The Forger's Studio.
func Misled(clues string) string {
	var answer []string
	for _, canvas := range text(clues).all(`a (\w+) in [\w ]+, dated`)[:4] {
		answer = append(answer, canvas[0])
	}
	return strings.Join(answer, " ")
}

func train(clues text) (answer []string) {
	trunks := clues.table(`read the tags: (.*)\.`)
	rows := orders(slices.Sorted(maps.Keys(trunks)))
	for pattern, holds := range map[string]func(a, b int) bool{ // berths count from the front
		`(\w+) has the berth directly in front of (\w+)`: func(a, b int) bool { return a+1 == b },
		`(\w+) sleeps somewhere behind (\w+)`:            func(a, b int) bool { return a > b },
		`(\w+) and (\w+) have berths next to each other`: func(a, b int) bool { return max(a, b)-min(a, b) == 1 },
		`Exactly one berth lies between (\w+) and (\w+)`: func(a, b int) bool { return max(a, b)-min(a, b) == 2 },
	} {
		for _, pair := range clues.maybe(pattern) {
			rows = slices.DeleteFunc(rows, func(row []string) bool {
				return !holds(slices.Index(row, pair[0]), slices.Index(row, pair[1]))
			})
		}
	}
	if len(rows) != 1 {
		panic(fmt.Sprint(len(rows), " orders of berths"))
	}
	signal := number(clues.find(`signal shows the number (\w+)`)[0])
	for _, sleeper := range rows[0] {
		answer = append(answer, strconv.Itoa((number(trunks[sleeper])+signal)%10))
	}
	return reversedIf(clues.find(`berth order from the (front|back)`)[0] == "back", answer)
}

func orders(names []string) (all [][]string) {
	if len(names) == 0 {
		return [][]string{nil}
	}
	for i, name := range names {
		for _, rest := range orders(slices.Concat(names[:i], names[i+1:])) {
			all = append(all, append(rest, name))
		}
	}
	return all
}

func bank(clues text) (answer []string) {
	rows := clues.all(`row: (\d), (\d), (\d)`)
	x, y := 1, 1
	walk := func(way string) {
		x += strings.Count(way, "east") - strings.Count(way, "west")
		y += strings.Count(way, "south") - strings.Count(way, "north")
	}
	walk(clues.find(`begins on the (\S+) tile`)[0])
	for way := range strings.SplitSeq(clues.find(`one tile at a time: (.*)\.`)[0], ", ") {
		walk(way)
		answer = append(answer, rows[y][x])
	}
	return reversedIf(clues.find(`the (earliest|latest) first`)[0] == "latest", answer)
}
