package store

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// A Disk is a persistent map of strings.
type Disk interface {
	// Read returns the items whose keys have a prefix, in the order of their keys.
	Read(prefix string) ([]Item, error)
	// Write stores every item or none.
	Write(items []Item) error
}

// An Item is one key and its value. Writing an empty value removes the key.
type Item struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// A Shared disk can be read by several tabs, and written by the one that claimed it last.
type Shared interface {
	Disk
	// Claim makes this tab the writer. Unless forced, it fails with ErrOtherTab while another is.
	// Once another tab has claimed it, lost is called, and every Write fails with ErrOtherTab.
	Claim(force bool, lost func()) error
}

// An Evictable disk is one that the browser may close or empty at any time. It opens itself again.
type Evictable interface {
	Disk
	// OnClose has closed called whenever that happens.
	OnClose(closed func())
	// Persist asks the browser, once, not to empty it when space runs short.
	Persist()
}

// ErrCleared is why the first Write after a disk has been emptied fails.
var ErrCleared = errors.New("the browser has cleared the game's storage")

// ErrOtherTab is why a tab may not write.
var ErrOtherTab = errors.New("another tab has the game")

// Memory is a Disk that lasts as long as the program.
type Memory map[string]string

// Read returns the items whose keys have a prefix.
func (m Memory) Read(prefix string) (items []Item, _ error) {
	for _, key := range slices.Sorted(maps.Keys(m)) {
		if strings.HasPrefix(key, prefix) {
			items = append(items, Item{key, m[key]})
		}
	}
	return items, nil
}

// Write stores the items.
func (m Memory) Write(items []Item) error {
	for _, item := range items {
		m[item.Key] = item.Value
		if item.Value == "" {
			delete(m, item.Key)
		}
	}
	return nil
}
