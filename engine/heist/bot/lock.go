package bot

import "earpiece/engine/heist"

// LockAhead is the first maglock on the operative's way, or nil.
func LockAhead(v *heist.View) *heist.Door {
	if lock := chooseAim(v).lockAhead(v, v.Map.Area()); lock != nil && lock.SealedFor == 0 {
		return lock
	}
	return nil
}
