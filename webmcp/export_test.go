package webmcp

import (
	"maps"
	"reflect"
	"slices"
)

const (
	Backlog          = backlog
	DefaultWait      = defaultWait
	ActionLimit      = actionLimit
	MaxArgumentBytes = maxArgumentBytes
)

var Takes = takes

// Read is what a tool makes of some arguments: their JSON, and the names that it left out.
func (s *Server) Read(name, raw string) (args string, ignored []string, err error) {
	tool, err := s.lookUp(name)
	if err != nil {
		return "", nil, err
	}
	read, err := tool.read([]byte(raw))
	return string(marshal(read.args)), read.ignored, err
}

// IgnoreStray offers a tool one key that it does not have.
func (s *Server) IgnoreStray(name, key string) error {
	r := reading{tool: s.byName[Fold(name)], args: Arguments{}}
	return r.ignoreStray(key, true)
}

// Add makes a tool callable.
func (s *Server) Add(tool *Tool) { s.byName[Fold(tool.Name)] = tool }

// ResultTypes are the structs that each tool's result is merged from. Those under "*" may be in any result.
func (s *Server) ResultTypes() map[string][]reflect.Type {
	types := map[string][]reflect.Type{}
	for _, tool := range s.tools {
		types[tool.Name] = slices.Clone(tool.results)
	}
	addStructs := func(tool string, structs ...any) {
		for _, each := range structs {
			types[tool] = append(types[tool], reflect.TypeOf(each))
		}
	}
	addParts := func(tool string, parts ...Part) {
		for _, part := range parts {
			if part.typ != nil {
				types[tool] = append(types[tool], part.typ)
			}
		}
	}
	workshop := s.catalog.Workshop
	addStructs("*", success{}, refusal{}, extras{}, Identity{})
	addParts("*", workshop.Vitals)
	addParts("get_situation", workshop.Overview)
	for _, tool := range s.tools {
		if tool.waits {
			addStructs(tool.Name, Wake{}, cursor{}, waitNews{}, humanStatus{})
		}
	}
	addStructs("wait_for_partner", workshopNews{})
	addParts("wait_for_partner", workshop.Overview)
	for _, game := range s.catalog.Games {
		addParts("*", game.Vitals)
		addParts("get_situation", slices.Collect(maps.Values(game.Sections))...)
		addParts("wait_for_partner", game.WakeDetails)
		if game.Match != nil {
			addParts("*", game.Match.Contract, game.Match.Legal)
		}
	}
	return types
}
