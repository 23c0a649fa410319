package webmcp

import (
	"slices"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/engine/tandem"
	"earpiece/engine/turf"
	"earpiece/engine/vault"
	"earpiece/internal/table"
)

// A voice words one game for an agent.
type voice interface {
	tools() []*tool
	// vitals are the few fields that every result carries.
	vitals(c *call) *Result
	situation(c *call, section string) (*Result, error)
	// rules may be asked while no run of the game is open.
	rules(t *table.Table, topic string) (*Result, error)
	// advise returns the moves worth making now, best first. With none, the agent should wait.
	advise(c *call) []step
	// wake gives the game's own reason, if any, for a waiting agent to act after these entries.
	wake(c *call, entries []engine.Entry) *Result
	// speak turns say's arguments into a command.
	speak(view engine.View, args sayArgs) (engine.Command, error)
	// stepFor is the call that gives a command, with the command in words as its Why.
	stepFor(view engine.View, cmd engine.Command) step
}

// A rivalVoice is that of a match.
type rivalVoice interface {
	// contract is the terms that the human has set.
	contract(c *call) *Result
	// instruction says how to go on, and legal what may be done now.
	instruction(c *call) string
	legal(c *call) *Result
}

// voices is the one place in this package that names the games.
func voices() map[string]voice {
	return map[string]voice{heist.ID: heistVoice{}, tandem.ID: tandemVoice{}, vault.ID: vaultVoice{}, turf.ID: turfVoice{}}
}

// constantTools exist for the life of the page.
func constantTools() []*tool {
	return []*tool{getSituation(), getRules(), setPlayMode(), say(), waitForPartner(), doSteps()}
}

func catalogue() []*tool {
	tools := append(constantTools(), listGames(), startNewRun(), listRuns(), resumeRun(), replayRun(), exportReport(), purchaseUpgrade(),
		getHistory(), leaveRun())
	tools = append(tools, workshopTools()...)
	for _, id := range table.GameIDs() {
		for _, own := range voices()[id].tools() {
			if i := slices.IndexFunc(tools, func(t *tool) bool { return t.Name == own.Name }); i >= 0 {
				tools[i] = tools[i].orIn(id, own)
			} else {
				tools = append(tools, own)
			}
		}
	}
	return tools
}

// endTurnDescription is shared, since a name has one descriptor.
const endTurnDescription = "Ends your turn. In Heist guards walk, cameras turn, and action points and bandwidth refill; the last result's forecast says whether the operative will be seen. In Turf you score, and the other crew moves: call wait_for_partner next."

// ConstantTools describes the tools that the loader registers before the engine has arrived.
func ConstantTools() []Descriptor { return describe(constantTools()) }

// Catalogue describes every tool.
func Catalogue() []Descriptor { return describe(catalogue()) }

func describe(tools []*tool) (descriptors []Descriptor) {
	for _, t := range tools {
		descriptors = append(descriptors, t.Descriptor)
	}
	return descriptors
}

// A scope says, as a refusal, why a tool is not on offer now.
type scope func(*table.Table) error

func always(*table.Table) error { return nil }

func betweenRuns(t *table.Table) error {
	if t.Live() {
		return engine.Refuse(engine.WrongPhase, "A run is live. Play it, or call leave_run first; it stays saved.")
	}
	return notSuspended(t)
}

const suspendedRun = "The human is watching a replay, and the run waits behind it until they close that."

func notSuspended(t *table.Table) error {
	if t.Suspended() != nil {
		return engine.Refuse(engine.WrongPhase, "%s Call wait_for_partner.", suspendedRun)
	}
	return nil
}

func duringRun(t *table.Table) error {
	if err := notSuspended(t); err != nil {
		return err
	}
	if !t.Live() {
		return engine.Refuse(engine.WrongPhase, "No run is live. Call start_new_run.")
	}
	return nil
}

// during offers a tool in some phases of one game.
func during(game string, phases ...engine.Phase) scope {
	return func(t *table.Table) error {
		switch {
		case t.Session() == nil || t.Phase() == engine.Over && !slices.Contains(phases, engine.Over):
			return duringRun(t)
		case t.Session().Info().ID != game:
			return engine.Refuse(engine.WrongPhase, "That tool belongs to %s, and this run is %s.", game, t.Session().Info().ID)
		case !slices.Contains(phases, t.Phase()):
			return engine.Refuse(engine.WrongPhase, "That tool is for the %s phase, and the run is in the %s phase.", phases[0], t.Phase())
		}
		return nil
	}
}

// toPlay offers a tool to the seat that may give its verb, and the main game's on the title screen, where it starts a run.
func toPlay(game string, verb engine.Verb) scope {
	playing := during(game, engine.Playing)
	return func(t *table.Table) error {
		if t.Phase() == engine.Title && game == table.GameIDs()[0] {
			return notSuspended(t)
		}
		if err := playing(t); err != nil {
			return err
		}
		return t.AgentMay(verb)
	}
}

// GameIDs lists the games that have tools.
func GameIDs() []string { return []string{heist.ID, tandem.ID, vault.ID, turf.ID} }
