//go:build js

// Package hud is the page's words: panels, menus and screens as real HTML, driven from Go.
//
// Each screen is a function from the table to a tree of [Node]s, and [Root.Show]
// changes only what differs from the last tree, so focus and typing survive.
// Text only ever becomes a text node: nothing here parses markup.
package hud

import (
	"fmt"
	"strings"
	"syscall/js"

	"earpiece/internal/table"
)

// A Node is an element, or text where it has no tag.
type Node struct {
	tag, key, text string
	attrs          map[string]string
	children       []*Node
	handler        Handler

	dom js.Value
	id  int // of its handler, once mounted
}

// A Handler answers a click, a changed field or a submitted form. values holds the fields by name.
type Handler func(t *table.Table, values map[string]string)

// An Attr sets an attribute.
type Attr struct{ Name, Value string }

// With is an Attr, for the packages in which its fields would have to be named.
func With(name, value string) Attr { return Attr{name, value} }

// A Key tells siblings apart, so that an element stays the same one as others come and go.
type Key string

// Flag sets an attribute that has no value, if a condition holds.
func Flag(name string, on bool) any {
	if !on {
		return nil
	}
	return Attr{name, ""}
}

// If returns a node, if a condition holds.
func If(condition bool, node *Node) *Node {
	if !condition {
		return nil
	}
	return node
}

// El makes an element from "tag#id.class.class" and its parts: text, nodes,
// lists of nodes, attributes, a Key, and a Handler or table.Job. A nil part is skipped.
func El(spec string, parts ...any) *Node {
	head, classes, _ := strings.Cut(spec, ".")
	tag, id, _ := strings.Cut(head, "#")
	n := &Node{tag: tag, key: id, attrs: map[string]string{}}
	if id != "" {
		n.attrs["id"] = id
	}
	if classes != "" {
		n.attrs["class"] = strings.ReplaceAll(classes, ".", " ")
	}
	for _, part := range parts {
		n.add(part)
	}
	return n
}

func (n *Node) add(part any) {
	switch part := part.(type) {
	case nil:
	case *Node:
		if part != nil {
			n.children = append(n.children, part)
		}
	case []*Node:
		for _, child := range part {
			n.add(child)
		}
	case Attr:
		n.attrs[part.Name] = part.Value
	case Key:
		n.key = string(part)
	case Handler:
		n.handler = part
	case func(*table.Table):
		n.handler = func(t *table.Table, _ map[string]string) { part(t) }
	default:
		n.children = append(n.children, &Node{text: fmt.Sprint(part)})
	}
}
