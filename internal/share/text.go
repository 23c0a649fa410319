package share

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"unicode/utf16"
	"unicode/utf8"
)

// otherFiles are what people pick by mistake, by how they begin.
var otherFiles = []struct{ start, what string }{
	{"PK\x03\x04", "a zip archive; unpack it first"}, {"\x1f\x8b", "a gzip archive; unpack it first"},
	{"\x89PNG", "a picture"}, {"\xff\xd8\xff", "a picture"}, {"%PDF", "a PDF"}, {`{\rtf`, "rich text; save it as plain text"},
}

// asText returns a file as UTF-8, with no byte-order mark and no space round it.
func asText(data []byte) ([]byte, error) {
	for _, other := range otherFiles {
		if bytes.HasPrefix(data, []byte(other.start)) {
			return nil, fmt.Errorf("it is %s", other.what)
		}
	}
	if order := utf16Order(data); order != nil {
		if len(data)%2 != 0 {
			return nil, errors.New("it is UTF-16 text that has been cut short")
		}
		data = fromUTF16(data, order)
	}
	data = unfenced(bytes.TrimSpace(bytes.TrimLeft(data, "\uFEFF")))
	switch {
	case len(data) == 0:
		return nil, errors.New("it is empty")
	case !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0:
		return nil, errors.New("it is not text in UTF-8 or UTF-16; if an editor saved it, save it again as UTF-8")
	}
	return data, nil
}

// unfenced takes text out of the code block that a chat shows it in.
func unfenced(text []byte) []byte {
	const fence = "```"
	if _, inside, lines := bytes.Cut(text, []byte("\n")); lines && bytes.HasPrefix(text, []byte(fence)) {
		return bytes.TrimSpace(bytes.TrimSuffix(inside, []byte(fence)))
	}
	return text
}

// utf16Order goes by the mark, or else by the zero beside the first character, which in our files is ASCII.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return binary.BigEndian
	}
	return nil
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	text := make([]byte, 0, len(data)/2)
	for ; len(data) > 0; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) && len(data) >= 4 {
			r, data = utf16.DecodeRune(r, rune(order.Uint16(data[2:]))), data[2:]
		}
		text = utf8.AppendRune(text, r)
	}
	return text
}
