package site

import "testing"

func TestMergeDataKeepsMemoryAndTheOtherSections(t *testing.T) {
	const (
		before = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01"
		after  = "\x00\x02\x01x"
		split  = before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + after
		want   = before + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + after
	)
	if got, err := mergeData([]byte(split)); err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	for name, module := range map[string]string{"cut short": split[:len(split)-6], "passive": before + "\x0b\x06\x01\x01\x03abc"} {
		if _, err := mergeData([]byte(module)); err == nil {
			t.Errorf("a %s module was rewritten", name)
		}
	}
}
