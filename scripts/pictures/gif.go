package main

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"iter"
	"maps"
	"os"
	"slices"
)

// In hundredths of a second.
const (
	frameTime = 28
	endPause  = 200
)

// writeGIF stores of each frame only the pixels that differ from the one before.
func writeGIF(path string, frames []image.Image) error {
	palette := commonest(frames)
	film := new(gif.GIF)
	indexes := map[color.RGBA]uint8{}
	for n, frame := range frames {
		out := image.NewPaletted(frame.Bounds(), append(color.Palette{color.Transparent}, palette...))
		for at := range pixels(frame) {
			colour := coarse(frame.At(at.X, at.Y))
			if n > 0 && colour == coarse(frames[n-1].At(at.X, at.Y)) {
				continue
			}
			if indexes[colour] == 0 {
				indexes[colour] = uint8(1 + palette.Index(colour))
			}
			out.SetColorIndex(at.X, at.Y, indexes[colour])
		}
		film.Image = append(film.Image, out)
		film.Delay = append(film.Delay, frameTime)
	}
	film.Delay[len(frames)-1] = endPause
	var file bytes.Buffer
	return cmp.Or(gif.EncodeAll(&file, film), os.WriteFile(path, file.Bytes(), 0o644))
}

func pixels(frame image.Image) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		size := frame.Bounds().Size()
		for i := range size.X * size.Y {
			if !yield(image.Pt(i%size.X, i/size.X)) {
				return
			}
		}
	}
}

// coarse drops the last bits, in which anti-aliasing makes thousands of colours out of one.
func coarse(c color.Color) color.RGBA {
	r, g, b, _ := c.RGBA()
	return color.RGBA{uint8(r>>8) &^ 3, uint8(g>>8) &^ 3, uint8(b>>8) &^ 3, 255}
}

// commonest is a palette of the colours that cover the most of every eighth frame.
func commonest(frames []image.Image) (palette color.Palette) {
	counts := map[color.RGBA]int{}
	for n := 0; n < len(frames); n += 8 {
		for at := range pixels(frames[n]) {
			counts[coarse(frames[n].At(at.X, at.Y))]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] })
	for _, colour := range colours {
		// The later places go only to colours unlike any so far,
		// or the dark blues would take them all from the small, bright things.
		if len(palette) < 160 || len(palette) < 255 && distance(palette.Convert(colour).(color.RGBA), colour) > 40 {
			palette = append(palette, colour)
		}
	}
	return palette
}

func distance(a, b color.RGBA) int {
	gap := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return gap(a.R, b.R) + gap(a.G, b.G) + gap(a.B, b.B)
}
