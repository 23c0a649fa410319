package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"earpiece/internal/dev/browser"
	"earpiece/internal/dev/scripted"
)

func playInBrowser(ctx context.Context, url, seed string, options browser.Options) error {
	page, err := browser.Launch(ctx, options)
	if err != nil {
		return err
	}
	defer page.Close()
	if err := page.Open(url); err != nil {
		return err
	}
	const canStart = `document.modelContext?.getTools().then((all) => all.some(({name}) => name === "start_new_run"))`
	if err := page.WaitFor(canStart); err != nil {
		return err
	}
	outcome, err := scripted.Play(printing(os.Stdout, page.Call), seed, scripted.AllFloors)
	if err != nil {
		return err
	}
	fmt.Printf("The run is %s. Calls on each cleared floor: %v\n", outcome.Outcome, outcome.Calls)
	return verdict(outcome, page.Errors())
}

func verdict(outcome scripted.Outcome, consoleErrors []string) error {
	if len(consoleErrors) > 0 {
		return fmt.Errorf("the console has errors:\n%s", strings.Join(consoleErrors, "\n"))
	}
	if !outcome.Won() {
		return fmt.Errorf("the script lost on floor %d", len(outcome.Calls)+1)
	}
	return nil
}

// printing writes each call, and under it the message that came back.
func printing(out io.Writer, call scripted.Call) scripted.Call {
	return func(name string, args any) (json.RawMessage, error) {
		input, err := json.Marshal(args)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(out, "> %s %s\n", name, input)
		raw, err := call(name, args)
		var result struct{ Message, Stopped string }
		if json.Unmarshal(raw, &result) == nil {
			fmt.Fprintf(out, "  %s\n", strings.TrimSpace(result.Message+" "+result.Stopped))
		}
		return raw, err
	}
}
