// Ebitengine cannot start under Node, where the wasm tests run.
//go:build !js

package vaultui

import (
	"math"
	"testing"

	"earpiece/engine"
	"earpiece/engine/vault"
	"earpiece/engine/vault/bot"
)

// labelHeight is what a thing's name takes under it, on a phone.
const labelHeight = 32

func TestEverythingInEveryRoomHasArtAndRoomToStand(t *testing.T) {
	for _, level := range (vault.Game{}).Info().Levels {
		header := engine.Header{Level: level.ID, Seating: engine.Seating{Mode: engine.Solo}}
		session, err := engine.Start(vault.Game{}, header)
		for err == nil {
			v := session.View(engine.Both).(*vault.View)
			checkSet(t, v)
			cmd, _ := bot.Play(v, engine.Brief{Seat: engine.Both})
			if cmd.Verb == engine.Say {
				break
			}
			_, err = session.Do(engine.Human, cmd)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func checkSet(t *testing.T, v *vault.View) {
	if backdrops[v.At].lines == "" {
		t.Fatalf("%s has no backdrop", v.At)
	}
	for _, item := range v.Pack {
		if icons[item.ID] == "" {
			t.Fatalf("%s has no icon", item.ID)
		}
	}
	things := leftToRight(v)
	for i, thing := range things {
		a := props[thing.ID]
		if a.body == "" || a.x < a.w/2 || a.x+a.w/2 > setWidth*100 || a.y < a.h || a.y+labelHeight > setHeight*100 {
			t.Fatalf("%s has no art, or is off the set", thing.ID)
		}
		for _, other := range things[:i] {
			b := props[other.ID]
			if math.Abs(a.x-b.x) < (a.w+b.w)/2 && a.y-a.h < b.y+labelHeight && b.y-b.h < a.y+labelHeight {
				t.Fatalf("%s and %s overlap", thing.ID, other.ID)
			}
		}
	}
}
