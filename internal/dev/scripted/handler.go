package scripted

// Attend is the script as a human's handler, for one glance at the game: it waits
// for no time at all, and follows nextSteps until they say to wait again.
func Attend(call Call) error {
	next := step{"wait_for_partner", map[string]any{"seconds": 0}}
	for {
		r, err := next.take(call)
		if err != nil || r.Outcome != "" || r.Reason == "timeout" && !r.More {
			return err
		}
		next = r.NextSteps[0]
		if next.Tool == "wait_for_partner" {
			next.Args["seconds"] = 0
		}
	}
}
