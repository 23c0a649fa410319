//go:build js

package sound

import (
	"encoding/binary"
	"math"
	"sync"
	"time"

	"earpiece/engine"
	"earpiece/internal/jsbridge"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

// A Speaker plays sounds for any goroutine. It is silent until it is woken.
type Speaker struct {
	mu       sync.Mutex
	context  *audio.Context
	volume   float64
	limiter  limiter
	rendered map[Name][]byte
}

// Wake opens the audio device. Browsers only allow that after a gesture.
func (s *Speaker) Wake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.context == nil {
		s.context, s.limiter, s.rendered = audio.NewContext(sampleRate), limiter{}, map[Name][]byte{}
	}
}

// SetVolume takes a percentage, and squares it since the ear hears ratios.
func (s *Speaker) SetVolume(percent int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	share := min(1, max(0, float64(percent)/100))
	s.volume = share * share
}

// Play plays one sound now.
func (s *Speaker) Play(name Name) { s.schedule(cue{name: name}) }

// Accompany plays a command's events, whose animation starts now and lasts a while.
func (s *Speaker) Accompany(events []engine.Event, lasts time.Duration) {
	for _, c := range cuesOf(events, lasts) {
		s.schedule(c)
	}
}

// schedule leaves the work to another goroutine, so that no frame or move waits for the synthesiser.
func (s *Speaker) schedule(c cue) {
	time.AfterFunc(c.delay, func() { jsbridge.Guard(func() { s.start(c) }) })
}

func (s *Speaker) start(c cue) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.context == nil || s.volume == 0 || !s.limiter.admit(c, time.Now()) {
		return
	}
	if s.rendered[c.name] == nil {
		s.rendered[c.name] = stereo(synthesise(sounds[c.name]))
	}
	player := s.context.NewPlayerF32FromBytes(s.rendered[c.name])
	player.SetVolume(s.volume)
	player.Play()
}

func stereo(samples []float32) []byte {
	pcm := make([]byte, 0, 8*len(samples))
	for _, sample := range samples {
		bits := math.Float32bits(sample)
		pcm = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(pcm, bits), bits)
	}
	return pcm
}
