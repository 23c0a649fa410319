package webmcp

import "slices"

// A Catalog is all that a server offers.
type Catalog struct {
	Games []*Game
	// MainGame is the id of the game that is meant while no run is open.
	MainGame string
	Workshop *Workshop
}

// ConstantTools exist for the life of the page. The loader registers them before the engine has arrived.
func ConstantTools() []*Tool {
	return []*Tool{getSituation(), getRules(), setPlayMode(), say(), waitForPartner(), doSteps()}
}

// Tools lists the shared tools, then the Workshop's, then each game's.
func (c Catalog) Tools() []*Tool {
	runTools := []*Tool{
		listGames(), startNewRun(), listRuns(), resumeRun(), replayRun(), exportReport(),
		purchaseUpgrade(), getHistory(), leaveRun(), setRoutine(),
	}
	tools := slices.Concat(ConstantTools(), runTools, c.Workshop.Tools)
	for _, game := range c.Games {
		for _, own := range game.Tools {
			if i := slices.IndexFunc(tools, func(t *Tool) bool { return t.Name == own.Name }); i >= 0 {
				tools[i] = tools[i].sharedWith(game.Info().ID, own)
			} else {
				tools = append(tools, own)
			}
		}
	}
	return tools
}

// GameIDs lists the games in order.
func (c Catalog) GameIDs() (ids []string) {
	for _, game := range c.Games {
		ids = append(ids, game.Info().ID)
	}
	return ids
}
