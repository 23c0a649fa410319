package keymap

import "strings"

// A layout is what is printed on the keys where a US keyboard has its letters, row by row.
type layout string

// layouts are the common ones, commonest first. Firefox and Safari do not tell a page which is in use.
var layouts = []layout{
	"QWERTYUIOP" + "ASDFGHJKL" + "ZXCVBNM",
	"QWERTZUIOP" + "ASDFGHJKL" + "YXCVBNM",
	"AZERTYUIOP" + "QSDFGHJKL" + "WXCVBN,",
	"ЙЦУКЕНГШЩЗ" + "ФЫВАПРОЛД" + "ЯЧСМИТЬ",
	"',.PYFGCRL" + "AOEUIDHTN" + ";QJKXBM", // Dvorak
	"QWFPGJLUY;" + "ARSTDHNEI" + "ZXCVBKM", // Colemak
}

// cap is what the layout prints on a key, or empty if that is no letter key.
func (l layout) cap(code string) string {
	letter, isLetter := strings.CutPrefix(code, "Key")
	place := strings.Index(string(layouts[0]), letter)
	if !isLetter || len(letter) != 1 || place < 0 {
		return ""
	}
	return string([]rune(l)[place])
}

// likeliestLayout is the one that agrees with the most of the caps that are known.
func likeliestLayout(printed map[string]string) layout {
	best, most := layouts[0], 0
	for _, l := range layouts {
		agreed := 0
		for code, known := range printed {
			if l.cap(code) == known {
				agreed++
			}
		}
		if agreed > most {
			best, most = l, agreed
		}
	}
	return best
}
