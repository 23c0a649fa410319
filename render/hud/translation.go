//go:build js

package hud

import (
	"slices"
	"syscall/js"
)

func shallowEqual(a, b *Node) bool { return a.tag == b.tag && a.key == b.key && a.text == b.text }

// translated reports whether a mounted node has lost any of its text nodes. A browser that translates the
// page puts elements of its own in their place.
func (n *Node) translated() bool {
	return slices.ContainsFunc(n.children, func(child *Node) bool {
		return child.tag == "" && !child.dom.Get("parentNode").Equal(n.dom)
	})
}

// restoreChildren puts a node's own children back, so that they can be patched. The browser then translates
// them afresh. An element that is still in its place is not moved, and so keeps the focus.
func (n *Node) restoreChildren() {
	present := js.Global().Get("Array").Call("from", n.dom.Get("childNodes"))
	for i := range present.Length() {
		node := present.Index(i)
		if !slices.ContainsFunc(n.children, func(child *Node) bool { return child.dom.Equal(node) }) {
			node.Call("remove")
		}
	}
	next := n.dom.Get("firstChild")
	for _, child := range n.children {
		if child.tag == "" {
			child.dom.Set("data", child.text)
		}
		if child.dom.Equal(next) {
			next = next.Get("nextSibling")
		} else {
			n.dom.Call("insertBefore", child.dom, next)
		}
	}
}
