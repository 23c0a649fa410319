package heist

import (
	"fmt"
	"testing"
)

func TestARunWritesItselfAsEncodingJSONWould(t *testing.T) {
	type plain run // which has none of its methods
	wander(t, 2500, func(tr trial) error {
		if got, want := string(must(tr.after.MarshalJSON())), jsonOf((*plain)(tr.after)); got != want {
			return fmt.Errorf("it wrote %.200s, want %.200s", got, want)
		}
		return nil
	})
}
