// Package jsondepth refuses deeply nested JSON before it is decoded.
//
// Decoders recurse once for each level. In a browser a few thousand levels overflow the JavaScript
// stack, which ends the whole program and cannot be recovered from.
package jsondepth

import "fmt"

// Limit is how many arrays and objects may be open at once. Nothing that the game writes comes near it.
const Limit = 64

// ErrTooDeep is the error that Check returns.
var ErrTooDeep = fmt.Errorf("arrays and objects are nested more than %d deep", Limit)

// Check returns ErrTooDeep if text nests deeper than Limit. It leaves every other fault to the decoder.
func Check(text []byte) error {
	depth := 0
	inString := false
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case inString && c == '\\':
			i++ // an escaped character cannot end the string
		case c == '"':
			inString = !inString
		case inString:
		case c == '[' || c == '{':
			depth++
			if depth > Limit {
				return ErrTooDeep
			}
		case c == ']' || c == '}':
			depth = max(depth-1, 0)
		}
	}
	return nil
}
