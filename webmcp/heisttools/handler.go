package heisttools

import (
	"earpiece/engine"
	"earpiece/engine/heist"
	"earpiece/webmcp"
)

// abilities can be used now, armed as orders, or put in a plan.
func abilities() []playable {
	type doorArgs struct {
		webmcp.Place
		Seal bool `json:"seal,omitempty" jsonschema:"Seal the door instead of opening it."`
		webmcp.Retry
	}
	type loopArgs struct {
		CameraID string `json:"cameraId" jsonschema:"A known camera, such as cam-1."`
		webmcp.Retry
	}
	type rerouteArgs struct {
		GuardID string `json:"guardId" jsonschema:"A tracked guard, such as guard-2."`
		placeArgs
	}
	return []playable{
		pingScan(),
		newPlayable("cycle_door", heist.Cycle,
			"Handler: opens a known door from anywhere, which is the only way through a maglock. An open door lets sight through both ways. With seal it instead locks an ordinary door for a few turns, against guards and operative alike: the way to cut off a hunter. A seal is a lasting effect.",
			func(v *heist.View, a doorArgs) (engine.Command, error) {
				cmd, err := aimed(heist.Cycle)(v, placeArgs{Place: a.Place})
				if a.Seal {
					cmd.Option = heist.Seal
				}
				return cmd, err
			}),
		newPlayable("loop_camera", heist.Loop,
			"Handler: blinds a known camera for a few turns. It is a lasting effect, and only two of those run at once. To keep one blind, use set_order with while.",
			func(v *heist.View, a loopArgs) (engine.Command, error) {
				return engine.Command{Verb: heist.Loop, Target: idOf(v, a.CameraID)}, nil
			}),
		newPlayable("trigger_distraction", heist.Distract,
			"Handler: makes a noise at any point. Every guard in a wide radius that is not hunting leaves its patrol to look, when the turn ends. Put it away from the operative's route.",
			aimed(heist.Distract)),
		newPlayable("cut_power", heist.CutPower,
			"Handler: a blackout that at once shrinks every guard's and camera's cone for a few turns. Costly, a lasting effect, and followed by a cooldown: keep it for when the operative is about to be seen.",
			bare(heist.CutPower)),
		newPlayable("reroute_patrol", heist.Reroute,
			"Handler: quietly sends one tracked guard that is not hunting to a mapped tile or room, where it lingers before going back to its round.",
			func(v *heist.View, a rerouteArgs) (engine.Command, error) {
				cmd, err := aimed(heist.Reroute)(v, a.placeArgs)
				cmd.Target = idOf(v, a.GuardID)
				return cmd, err
			}),
	}
}
