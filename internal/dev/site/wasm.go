package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

const (
	wasmHeaderBytes = 8
	dataSection     = 11
	// A segment for memory 0 opens with these two bytes, then its address and endOfAddress.
	segmentOpening = "\x00\x41"
	endOfAddress   = 0x0b
)

var errWasmLayout = errors.New("the wasm binary is not laid out as Go's linker was known to")

// mergeData rewrites a module's data as one segment. Go's linker cuts it into
// 100,000 to skip runs of zeros, whose addresses gzip far worse than the zeros do.
func mergeData(module []byte) ([]byte, error) {
	r := wasmReader{rest: module}
	merged := slices.Clone(r.take(wasmHeaderBytes))
	for len(r.rest) > 0 {
		id := r.number()
		body := r.take(r.number())
		if id == dataSection {
			var err error
			if body, err = oneSegment(body); err != nil {
				return nil, err
			}
		}
		merged = append(binary.AppendUvarint(append(merged, byte(id)), uint64(len(body))), body...)
	}
	return merged, r.err
}

func oneSegment(section []byte) ([]byte, error) {
	r := wasmReader{rest: section}
	var memory []byte
	for n := r.number(); n > 0 && r.err == nil; n-- {
		opening, address, end := r.take(len(segmentOpening)), r.number(), r.number()
		data := r.take(r.number())
		if string(opening) != segmentOpening || end != endOfAddress {
			return nil, errWasmLayout
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	const count, address = 1, 0
	opening := slices.Concat([]byte{count}, []byte(segmentOpening), []byte{address, endOfAddress})
	return append(binary.AppendUvarint(opening, uint64(len(memory))), memory...), r.err
}

// A wasmReader gives zeros after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.err = nil, errWasmLayout
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *wasmReader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.rest, r.err = nil, errWasmLayout
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}
