package site

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// symbolTableMark opens the runtime's table of functions, in the layout that Go has had since 1.20, for wasm.
const symbolTableMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Where things are in that table's header, and in its record of one function (runtime.pcHeader and runtime._func).
const (
	headerCount, headerNames, headerUnits, headerTables, headerFunctions = 8, 32, 40, 56, 64

	recordName, recordStack, recordFile, recordLine, recordExtraCount = 4, 16, 20, 24, 28
	recordUnit, recordFirstLine, recordExtras                         = 32, 36, 44
)

// A stack trace keeps the lines of the game's own functions, and the names of the runtime's too, which it reads itself.
func isOwn(name []byte) bool { return hasAnyPrefix(name, "earpiece/", "main.") }

func isNamed(name []byte) bool { return isOwn(name) || hasAnyPrefix(name, "runtime", "internal/") }

func hasAnyPrefix(name []byte, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return bytes.HasPrefix(name, []byte(prefix)) })
}

// blankLibrarySymbols zeroes all other names and line numbers, which only a stack trace would
// read, and which are a twentieth of the download. Nothing moves. A table in another layout is left alone.
func blankLibrarySymbols(module []byte) {
	if bytes.Count(module, []byte(symbolTableMark)) != 1 {
		return
	}
	header := module[bytes.Index(module, []byte(symbolTableMark)):]
	word := func(b []byte, at int) int { return int(binary.LittleEndian.Uint32(b[at:])) }
	names := header[word(header, headerNames):word(header, headerUnits)]
	tables, functions := header[word(header, headerTables):word(header, headerFunctions)], header[word(header, headerFunctions):]

	needed := make([]byte, len(tables)) // functions share tables, so those that stay are copied first
	for i := range word(header, headerCount) {
		record := functions[word(functions, 8*i+4):]
		name := names[word(record, recordName):]
		for _, field := range []int{recordName, recordFile, recordLine, recordUnit, recordFirstLine} {
			if !isOwn(name) && (field != recordName || !isNamed(name)) {
				clear(record[field : field+4])
			}
		}
		fields := []int{recordStack, recordFile, recordLine}
		for n := range word(record, recordExtraCount) {
			fields = append(fields, recordExtras+4*n)
		}
		for _, field := range fields {
			if start := word(record, field); start != 0 {
				copy(needed[start:], tables[start:start+tableLength(tables[start:])])
			}
		}
	}
	copy(tables, needed)
	for name := range bytes.SplitSeq(names, []byte{0}) {
		if !isNamed(name) {
			clear(name)
		}
	}
}

// tableLength measures pairs of varints, up to a zero where a pair other than the first would begin.
func tableLength(table []byte) (length int) {
	for length == 0 || table[length] != 0 {
		for range 2 {
			_, size := binary.Uvarint(table[length:])
			length += size
		}
	}
	return length + 1
}
