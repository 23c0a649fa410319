package site

import (
	"errors"
	"regexp"
	"strings"
)

// Tokens are origin-trial tokens. As a flag.Value, it gains one with each use.
type Tokens []string

var base64Text = regexp.MustCompile(`^[A-Za-z0-9+/]+={0,2}$`)

// Set adds a token. It refuses what cannot be one, which a browser would ignore in silence.
func (t *Tokens) Set(token string) error {
	token = strings.TrimSpace(token)
	if !base64Text.MatchString(token) {
		return errors.New("a token is one word of base64: " +
			"give it without quotes or its <meta> tag, and repeat the flag for another")
	}
	*t = append(*t, token)
	return nil
}

func (t *Tokens) String() string { return strings.Join(*t, " ") }
