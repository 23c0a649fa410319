//go:build js

package heistui

import (
	"fmt"

	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/render/canvas"
)

func (*scenery) Effects(v engine.View, event engine.Event) []canvas.Effect {
	if len(event.Tiles) == 0 {
		return nil
	}
	return effectsOf(event, canvas.Centre(v.(*heist.View).Operative))
}

func effectsOf(event engine.Event, operative canvas.Vec) []canvas.Effect {
	at := canvas.Centre(event.Tiles[0])
	last := canvas.Centre(event.Tiles[len(event.Tiles)-1])
	reach := float64(event.Amount) + 0.4
	gain := fmt.Sprintf("+%d", event.Amount)
	switch event.Kind {
	case heist.Pinged:
		return []canvas.Effect{canvas.Ripple(at, reach, canvas.Network), canvas.Ripple(at, reach*0.6, canvas.Network)}
	case heist.Distracted:
		return []canvas.Effect{canvas.Pulse(operative, at, canvas.Network), canvas.Ripple(at, reach, canvas.Watched),
			canvas.Ripple(at, reach/2, canvas.Network)}
	case heist.Noise:
		return []canvas.Effect{canvas.Ripple(at, reach, canvas.Fade(canvas.White, 0.6))}
	case heist.PowerCut:
		return []canvas.Effect{canvas.Ripple(at, 18, canvas.Network), canvas.Ripple(at, 9, canvas.Network)}
	case heist.Looped, heist.CoreCalled, heist.Rang:
		return []canvas.Effect{canvas.Pulse(operative, at, canvas.Network), canvas.Ripple(at, 1.4, canvas.Network)}
	case heist.Rerouted:
		return []canvas.Effect{canvas.Pulse(at, last, canvas.Network), canvas.Ripple(at, 1.2, canvas.Network)}
	case heist.DoorChanged:
		if event.Amount > 0 { // paid for in bandwidth
			return []canvas.Effect{canvas.Pulse(operative, at, canvas.Network), canvas.Ripple(at, 1.4, canvas.Network)}
		}
	case engine.Said:
		return []canvas.Effect{canvas.Ripple(at, 1.6, canvas.Network)}
	case heist.Believed:
		return []canvas.Effect{canvas.Ripple(at, 2, canvas.Network), canvas.Ripple(at, 1.2, canvas.Objective)}
	case heist.PanelOpened:
		return []canvas.Effect{canvas.Ripple(at, 2, canvas.Objective), canvas.Floating("OPEN", at, canvas.Objective)}
	case heist.Mistaken, heist.Forced:
		// A tile up, clear of the intel that a forced core also gives.
		alarm := canvas.Floating(gain+" ALARM", at.Plus(0, -1), canvas.Harm)
		return []canvas.Effect{canvas.Ripple(at, 1.6, canvas.Harm), alarm}
	case heist.SideJobDone:
		intel := canvas.Floating("SIDE JOB "+gain, at.Plus(0, -1), canvas.Objective)
		return []canvas.Effect{canvas.Ripple(at, 4, canvas.Objective), intel}
	case heist.Crawled:
		shaft := canvas.Glare(at, last, canvas.Fade(canvas.Human, 0.5))
		return []canvas.Effect{shaft, canvas.Ripple(at, 1, canvas.Human)}
	case heist.Echoed:
		return []canvas.Effect{canvas.Ripple(at, 1, canvas.Network)}
	case heist.Hacked, heist.Lifted:
		if event.Amount > 0 {
			intel := canvas.Floating(gain+" INTEL", at, canvas.Objective)
			return []canvas.Effect{canvas.Ripple(at, 2, canvas.Objective), intel}
		}
		if event.Kind == heist.Lifted { // a locker or a pocket
			return []canvas.Effect{canvas.Ripple(at, 1, canvas.Human)}
		}
		return []canvas.Effect{canvas.Ripple(at, 7, canvas.Network)}
	case heist.Spotted, heist.DecoyTripped:
		alarm := canvas.Floating(gain+" ALARM", last, canvas.Harm)
		return []canvas.Effect{canvas.Glare(at, last, canvas.Harm), canvas.Ripple(last, 1.6, canvas.Harm), alarm}
	case heist.WatcherFound, heist.MoodChanged:
		return []canvas.Effect{canvas.Ripple(at, 1, canvas.Watched)}
	case heist.TakenDown:
		return []canvas.Effect{canvas.Ripple(at, 1.2, canvas.Human)}
	case heist.BodyFound:
		return []canvas.Effect{canvas.Ripple(at, 5, canvas.Watched), canvas.Floating("BODY FOUND", at, canvas.Watched)}
	case heist.StageBegan:
		stage := canvas.Floating(fmt.Sprint("SECURITY ", event.Amount), at, canvas.Watched)
		return []canvas.Effect{canvas.Ripple(at, 18, canvas.Watched), stage}
	case heist.EscapeBegan:
		return []canvas.Effect{canvas.Ripple(at, 24, canvas.Harm), canvas.Ripple(at, 12, canvas.Harm)}
	case heist.Stunned, heist.Rewound, heist.Extracted:
		return []canvas.Effect{canvas.Ripple(at, 4, canvas.Human)}
	}
	return nil
}
