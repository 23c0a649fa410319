package heist

import "testing"

func TestAnAlertDoesNotReachAWingThatIsOffTheNetwork(t *testing.T) {
	const drawing = "########## #@..M....# ##########"
	for setup, want := range map[string]bool{"guard 5,1 east": true, "guard 5,1 east\nwing 4,0 9,2": false} {
		r, _ := stage(drawing, setup)
		alerted := false
		r.Now.alertNear(r.Now.Operative, func(*Guard) { alerted = true })
		if alerted != want {
			t.Errorf("with %q, alerted is %v", setup, alerted)
		}
	}
}
