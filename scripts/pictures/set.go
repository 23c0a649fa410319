package main

import (
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"earpiece/internal/dev/browser"
)

// A set is the page that scenes are played on. After its first error it does nothing more.
type set struct {
	page          *browser.Page
	home, scratch string
	err           error
}

func (s *set) do(step func() error) {
	if s.err == nil {
		s.err = step()
	}
}

func (s *set) open(query string) {
	s.do(func() error { return s.page.Open(s.home + query) })
	s.do(func() error { return s.page.WaitFor(`document.querySelector("#webmcp")`) })
	s.rest()
}

func (s *set) press(selectors ...string) {
	for _, selector := range selectors {
		s.do(func() error { return s.page.Press(selector) })
		s.rest()
	}
}

func (s *set) keys(names ...string) { s.do(func() error { return s.page.Keys(names...) }) }

// An answer is as much of a tool's result as a scene needs.
type answer struct {
	OK                     bool
	Message, Phase, Status string
	Floor, Round           int
	NextSteps              []struct {
		Tool string
		Args map[string]any
	}
}

type args = map[string]any

func (s *set) call(tool string, input args) (a answer) {
	s.do(func() error {
		text, err := s.page.Call(tool, input)
		if err == nil {
			err = json.Unmarshal(text, &a)
		}
		if err == nil && !a.OK {
			err = fmt.Errorf("%s was refused: %s", tool, a.Message)
		}
		return err
	})
	return a
}

// follow takes the first next step for as long as a condition holds.
func (s *set) follow(while func(answer) bool) {
	for a := s.call("get_situation", nil); s.err == nil && a.Phase != "over" && while(a); {
		a = s.call(a.NextSteps[0].Tool, a.NextSteps[0].Args)
	}
}

func (s *set) rest() {
	s.do(func() error {
		return s.page.Eval(`(async () => {
			await document.fonts.ready;
			for (let i = 0; i < 5 || document.querySelector("canvas[data-moving]"); i++) await new Promise(requestAnimationFrame);
		})()`, nil)
	})
}

func (s *set) shoot(path string) {
	s.rest()
	s.do(func() error { return s.page.Screenshot(path) })
}

func (s *set) frame() (picture image.Image) {
	path := filepath.Join(s.scratch, "frame.png")
	s.shoot(path)
	s.do(func() error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		picture, err = png.Decode(file)
		return err
	})
	return picture
}
