package tandem

import (
	"errors"
	"fmt"
	"strings"
)

// Custom begins the id of a level that carries its own drawing.
const Custom = "custom-"

// codeVersion is the first character of a code.
const codeVersion = '1'

// ID is the level id that holds the whole board, in the small letters and digits that survive an address.
//
// After the version comes the width inside the outer wall, as a letter (a is 1), and then the tiles
// inside it in reading order: each a letter for its place in AllTiles, and a digit where it repeats.
//
//	#R..a#   is   custom-1dcb2g
func (b Board) ID() string {
	tiles := ""
	for _, row := range b[1 : len(b)-1] {
		tiles += row[1 : len(row)-1]
	}
	code := []byte{codeVersion, byte('a' + len(b[0]) - 3)}
	for tiles != "" {
		repeats := min(9, len(tiles)-len(strings.TrimLeft(tiles, tiles[:1])))
		code = append(code, byte('a'+strings.IndexByte(AllTiles, tiles[0])))
		if repeats > 1 {
			code = append(code, byte('0'+repeats))
		}
		tiles = tiles[repeats:]
	}
	return Custom + string(code)
}

// decode reads what follows Custom in an id.
func decode(code string) (Board, error) {
	switch {
	case len(code) < 3 || len(code) > maxWidth*maxHeight:
		return nil, errors.New("its code is too short or too long")
	case code[0] != codeVersion:
		return nil, fmt.Errorf("its code is of version %.1q, and this game reads version %c", code, codeVersion)
	}
	tiles, err := expand(code[2:])
	if err != nil {
		return nil, err
	}
	width := int(code[1]) - 'a' + 1
	if width < 1 || len(tiles)%width != 0 {
		return nil, errors.New("its code does not fill its rows: the link may have been cut short")
	}
	var rows []string
	for ; tiles != ""; tiles = tiles[width:] {
		rows = append(rows, tiles[:width])
	}
	return Walled(rows), nil
}

func expand(code string) (tiles string, err error) {
	last := ""
	for _, c := range code {
		switch {
		case c >= 'a' && int(c-'a') < len(AllTiles):
			last = AllTiles[c-'a':][:1]
			tiles += last
		case c >= '2' && c <= '9' && last != "":
			tiles, last = tiles+strings.Repeat(last, int(c-'1')), ""
		default:
			return "", fmt.Errorf("its code has a stray %q", c)
		}
	}
	return tiles, nil
}
