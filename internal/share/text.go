package share

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// asText returns a file as UTF-8, with no byte-order mark, code fence or space round it.
func asText(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return nil, errNotText
	}
	text = unfenced(bytes.TrimSpace(text))
	if len(text) == 0 {
		return nil, errors.New("it is empty")
	}
	return text, nil
}

var errNotText = errors.New("it is a picture, an archive or something else that is not UTF-8 text; " +
	"if an editor saved it, save it again as UTF-8")

// unfenced takes text out of the code block that a chat shows it in.
func unfenced(text []byte) []byte {
	const fence = "```"
	_, inside, hasLines := bytes.Cut(text, []byte("\n"))
	if !hasLines || !bytes.HasPrefix(text, []byte(fence)) {
		return text
	}
	return bytes.TrimSpace(bytes.TrimSuffix(inside, []byte(fence)))
}
