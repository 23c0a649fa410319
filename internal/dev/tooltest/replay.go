package tooltest

import (
	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/internal/table"
)

// CheckVerifies replays the open run from its header.
func (p *Page) CheckVerifies() {
	p.Helper()
	record := Ask(p, func(t *table.Table) engine.Record { return t.Session().Record() })
	game, _ := games.Find(record.Header.Game)
	replay := engine.NewReplay(game, record)
	for replay.Advance() {
	}
	if result := replay.Result(); result.Verdict != engine.Verified {
		p.Errorf("the record is %+v", result)
	}
}
