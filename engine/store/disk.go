package store

import (
	"maps"
	"slices"
	"strings"
)

// A Disk is a map of text that lasts.
type Disk interface {
	// Read returns the items whose keys have a prefix, in the order of their keys.
	Read(prefix string) ([]Item, error)
	// Write stores every item or none.
	Write(items []Item) error
}

// An Item is one key and its value.
type Item struct{ Key, Value string }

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
	}
	return nil
}
