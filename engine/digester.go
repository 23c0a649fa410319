package engine

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	stdhash "hash"
)

// stretch is how many bytes lie between a digester's marks.
const stretch = 4096

// A digester gives the shortHash of one text after another, and does not hash again the beginning
// that a text shares with the last. It never changes, so sessions may share it. Its zero is ready.
type digester struct {
	text []byte
	// marks are the hash as it stood after each whole stretch of text.
	marks []stdhash.Cloner
}

func (d digester) digest(text []byte) (string, digester) {
	shared := 0
	for shared < len(d.marks) && bytes.HasPrefix(text[shared*stretch:], d.text[shared*stretch:][:stretch]) {
		shared++
	}
	marks, sum := d.marks[:shared:shared], sha256.New().(stdhash.Cloner)
	if shared > 0 {
		sum = cloneHash(marks[shared-1])
	}
	rest := text[shared*stretch:]
	for ; len(rest) >= stretch; rest = rest[stretch:] {
		sum.Write(rest[:stretch])
		marks = append(marks, cloneHash(sum))
	}
	sum.Write(rest)
	return hex.EncodeToString(sum.Sum(nil))[:digestLength], digester{text, marks}
}

func cloneHash(sum stdhash.Cloner) stdhash.Cloner {
	clone, _ := sum.Clone() // SHA-256 always can
	return clone
}
