package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
)

// Format is the version of the three parts of a record: Header, Entry and Snapshot.
const Format = 1

// A Header is the part of a record that never changes.
type Header struct {
	Format int    `json:"format"`
	RunID  string `json:"runId"`
	Game   string `json:"game"`
	Seed   string `json:"seed"`
	Level  string `json:"level,omitempty"`
	// Unlocks are the wares that the run began with.
	Unlocks    []string   `json:"unlocks,omitempty"`
	Difficulty Difficulty `json:"difficulty"`
	// Rules is the game's whole ruleset, so that a run keeps its numbers when the defaults change.
	Rules    json.RawMessage `json:"rules"`
	Contract Contract        `json:"contract"`
	// Seating is how the run began.
	Seating Seating `json:"seating"`
	// Direct runs begin in play, with no briefing.
	Direct bool `json:"direct,omitempty"`
}

// An Entry is one accepted command. Entries are only ever appended.
type Entry struct {
	Revision     int     `json:"revision"`
	By           Actor   `json:"by"`
	Command      Command `json:"command"`
	Events       []Event `json:"events,omitempty"`
	RulesVersion int     `json:"rulesVersion"`
	// Digest stands for the game's state after the command.
	Digest string `json:"digest"`
	// Hash covers this entry and the Hash before it.
	Hash string `json:"hash"`
}

// A Snapshot is all that is needed to go on with a run.
type Snapshot struct {
	Format   int             `json:"format"`
	Revision int             `json:"revision"`
	Hash     string          `json:"hash"`
	Seating  Seating         `json:"seating"`
	Request  *Request        `json:"request,omitempty"`
	Status   Status          `json:"status"`
	State    json.RawMessage `json:"state"`
}

// A Record is a whole run.
type Record struct {
	Header   Header   `json:"header"`
	Entries  []Entry  `json:"entries"`
	Snapshot Snapshot `json:"snapshot"`
}

// Digest is a short fingerprint of a value's JSON.
func Digest(value any) string { return shortHash(mustMarshal(value)) }

func shortHash(data []byte) string { return hash(data)[:12] }

// chain is the Hash of an entry that follows previous.
func chain(previous string, entry Entry) string {
	entry.Hash = previous
	return hash(mustMarshal(entry))
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// mustMarshal is for the engine's own types, which hold nothing that JSON cannot.
func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("engine: %T does not marshal: %v", value, err))
	}
	return data
}
