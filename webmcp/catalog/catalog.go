// Package catalog is the one list of the games' tools.
package catalog

import (
	"earpiece/internal/table"
	"earpiece/webmcp"
)

// NewServer returns a server that offers every tool at a table.
func NewServer(runner *table.Runner) *webmcp.Server { return webmcp.NewServer(runner) }

// ConstantTools describes the tools that the loader registers before the engine has arrived.
func ConstantTools() []webmcp.Descriptor { return webmcp.ConstantTools() }

// AllTools describes every tool.
func AllTools() []webmcp.Descriptor { return webmcp.Catalogue() }

// GameIDs lists the games that have tools, in order.
func GameIDs() []string { return webmcp.GameIDs() }
