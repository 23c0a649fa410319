// Package catalog is the one list of the games' tools.
package catalog

import (
	"earpiece/engine/games"
	"earpiece/internal/table"
	"earpiece/webmcp"
	"earpiece/webmcp/heisttools"
	"earpiece/webmcp/tandemtools"
	"earpiece/webmcp/turftools"
	"earpiece/webmcp/vaulttools"
	"earpiece/webmcp/workshoptools"
)

func all() webmcp.Catalog {
	return webmcp.Catalog{
		Games: []*webmcp.Game{
			heisttools.New(),
			tandemtools.New(),
			vaulttools.New(),
			turftools.New(),
		},
		MainGame: games.Main().Info().ID,
		Workshop: workshoptools.New(),
	}
}

// NewServer returns a server that offers every tool at a table.
func NewServer(runner *table.Runner) *webmcp.Server { return webmcp.NewServer(runner, all()) }

// ConstantTools describes the tools that the loader registers before the engine has arrived.
func ConstantTools() []webmcp.Descriptor { return describe(webmcp.ConstantTools()) }

// AllTools describes every tool.
func AllTools() []webmcp.Descriptor { return describe(all().Tools()) }

func describe(tools []*webmcp.Tool) (descriptors []webmcp.Descriptor) {
	for _, tool := range tools {
		descriptors = append(descriptors, tool.Descriptor)
	}
	return descriptors
}
