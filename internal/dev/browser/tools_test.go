package browser

import (
	"slices"
	"testing"
)

func TestTools(t *testing.T) {
	for name, opts := range map[string]Options{"native": {}, "polyfill": {Polyfill: true}} {
		t.Run(name, func(t *testing.T) {
			p := openTestPage(t, opts)
			t.Run("list", func(t *testing.T) { testList(t, p) })
			t.Run("call", func(t *testing.T) { testCall(t, p) })
			t.Run("long wait", func(t *testing.T) { testLongWait(t, p) })
			t.Run("hidden", func(t *testing.T) {
				must(t, p.Hide())
				testCall(t, p)
			})
			if errs := p.Errors(); len(errs) > 0 {
				t.Errorf("the console shows errors: %q", errs)
			}
		})
	}
}

func testList(t *testing.T, p *Page) {
	names, err := p.Tools()
	must(t, err)
	if want := []string{"await_bell", "echo"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func testCall(t *testing.T, p *Page) {
	wantResult(t, p, "echo", map[string]string{"say": `"é"`}, `{"input":{"say":"\"é\""}}`)
	wantResult(t, p, "echo", nil, `{"input":{}}`)
	_, err := p.Call("absent", nil)
	wantError(t, err, "not registered")
}

func testLongWait(t *testing.T, p *Page) {
	done := make(chan struct{})
	defer func() { <-done }()
	go func() {
		defer close(done)
		wantResult(t, p, "await_bell", nil, `{"rung":true}`)
	}()
	must(t, p.WaitFor(`document.querySelector("#status").textContent === "waiting"`))
	testCall(t, p)
	must(t, p.Press("#ring"))
}

func wantResult(t *testing.T, p *Page, tool string, args any, want string) {
	t.Helper()
	if got, err := p.Call(tool, args); err != nil || string(got) != want {
		t.Errorf("%s(%v) = %s, %v; want %s", tool, args, got, err, want)
	}
}
