//go:build js

// Empty is the benchmark's baseline: an Ebitengine program that draws one
// shape, and registers one tool once it has started.
package main

import (
	"encoding/json"
	"image/color"
	"log"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
)

type game struct {
	started sync.Once
	drawn   bool
}

func (g *game) Update() error {
	g.started.Do(func() {
		answer := js.FuncOf(func(js.Value, []js.Value) any {
			text, _ := json.Marshal(map[string]bool{"ok": true})
			return js.Global().Get("JSON").Call("parse", string(text))
		})
		tool := map[string]any{"name": "get_situation", "description": "Answers.", "execute": answer}
		js.Global().Get("document").Get("modelContext").Call("registerTool", tool)
	})
	return nil
}

// Draw rests after one frame, as the game does, so that drawing does not slow the baseline's answer.
func (g *game) Draw(screen *ebiten.Image) {
	if !g.drawn {
		vector.FillCircle(screen, 50, 50, 20, color.White, true)
	}
	g.drawn = true
}

func (*game) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetScreenClearedEveryFrame(false)
	log.Fatal(ebiten.RunGame(new(game)))
}
