package main

import (
	"image"

	"earpiece/engine"
	"earpiece/engine/games"
	"earpiece/engine/grid"
	"earpiece/engine/heist"
	"earpiece/internal/store"
)

// heistScene has a script clear the first floor, and then films the second: the operative on the keys, with the built-in handler.
func heistScene(s *set) (frames []image.Image) {
	const filmed = 64
	s.open("?game=heist&seed=4&mode=agent&tools=all")
	s.follow(func(a answer) bool { return a.Floor == 1 })
	s.press("#take-control", "#menu-button", "#rest-built-in", "#close")
	s.open("") // so that the page forgets that an agent has been here
	keys := map[any]string{grid.North: "w", grid.East: "d", grid.South: "s", grid.West: "a", heist.Hack: "e", heist.Lift: "f", heist.ReadOut: "v", heist.Extract: "x"}
	for len(frames) < filmed && s.err == nil {
		frames = append(frames, s.frame())
		v := savedView(s)
		if v == nil || v.Phase != engine.Playing || v.Fallen {
			break
		}
		cmd, _ := games.All()[0].Player(v, engine.Brief{Seat: heist.Operative})
		key := keys[cmd.Verb]
		if cmd.Verb == heist.Move || cmd.Verb == heist.Sprint {
			key = keys[cmd.Tiles[0].Sub(v.Operative)]
		}
		if key == "" {
			key = "Space"
		}
		s.keys(key)
	}
	return frames
}

// savedView is what the operative knows, read from the page's storage.
func savedView(s *set) (view *heist.View) {
	s.do(func() error {
		var disk store.Memory
		if err := s.page.ReadDatabase("earpiece", "items", &disk); err != nil {
			return err
		}
		saves, _ := store.Open(disk) // a Memory always opens
		record, err := saves.Load(saves.Profile.Open)
		if err != nil {
			return err
		}
		session, err := engine.Resume(games.All()[0], record)
		if err == nil {
			view = session.View(heist.Operative).(*heist.View)
		}
		return err
	})
	return view
}

func tandemScene(s *set) {
	s.open("?game=tandem&level=8&tools=all")
	s.call("wait_for_partner", args{"seconds": 0})
}

func vaultScene(s *set) {
	s.open("?game=vault&level=night-office&seed=1&tools=all")
	s.keys("Digit1", "Digit2", "Digit3")
}

func turfScene(s *set) {
	s.open("?game=turf&level=medium-standard&seed=8&mode=agent&tools=all")
	s.follow(func(a answer) bool { return a.Round < 5 })
	s.press("#take-control")
	s.call("say", args{"text": "Your line is looking thin in the middle."})
	s.keys("n", "Shift+Enter", "n", "Enter")
}

func workshopScene(s *set) {
	s.open("?tools=all")
	s.press("#menu-button", "#leave")
	s.call("open_workshop", args{"game": heist.ID})
	s.call("create_draft", args{"name": "Sharper guards"})
	s.call("stage_patch", args{"operations": []string{"guards.patrol.range = 8", "guards.patrol.huntSpeed = 4", "alarm.decay = 6"}, "baseVersion": 1,
		"reason": "Patrols see further and chase faster. The alarm fades sooner, to keep it winnable."})
	for s.call("run_playtest", args{"runs": 40}).Status == "running" {
	}
	s.do(func() error { return s.page.Resize(1440, 900, 1120.0/1440) })
	s.press("#group-guards")
}
