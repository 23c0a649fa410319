//go:build js

package sound

import (
	"encoding/binary"
	"sync"
	"syscall/js"
	"time"

	"earpiece/internal/jsbridge"
)

// sleepAfter is how long a silence lasts before the audio device is suspended.
const sleepAfter = 5 * time.Second

// A Speaker plays sounds for any goroutine. It is silent until it is woken.
//
// It uses Web Audio directly, because Ebitengine's audio cannot be suspended and mixes silence for ever.
type Speaker struct {
	mu      sync.Mutex
	context js.Value
	volume  float64
	limiter limiter
	buffers map[Name]js.Value
	// playing counts the sounds that have not ended, and onEnded is their listener.
	playing int
	onEnded js.Func
	silence *time.Timer
}

// Wake starts the audio device. Browsers only allow that after a gesture.
func (s *Speaker) Wake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.context.IsUndefined() {
		s.context = js.Global().Get("AudioContext").New()
		s.limiter = limiter{}
		s.buffers = map[Name]js.Value{}
		s.onEnded = js.FuncOf(s.ended)
		s.silence = time.AfterFunc(sleepAfter, s.sleep)
	}
	s.context.Call("resume")
	s.silence.Reset(sleepAfter)
}

func (s *Speaker) ended(js.Value, []js.Value) any {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.playing--
	s.silence.Reset(sleepAfter)
	return nil
}

func (s *Speaker) sleep() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.playing == 0 {
		s.context.Call("suspend")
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

// schedule leaves the work to another goroutine, so that no frame or move waits for the synthesiser.
func (s *Speaker) schedule(c cue) {
	time.AfterFunc(c.delay, func() { jsbridge.Guard(func() { s.start(c) }) })
}

func (s *Speaker) start(c cue) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.context.IsUndefined() || s.volume == 0 || !s.limiter.admit(c, time.Now()) {
		return
	}
	if s.buffers[c.name].IsUndefined() {
		s.buffers[c.name] = s.newBuffer(synthesise(sounds[c.name]))
	}
	gain := s.context.Call("createGain")
	gain.Get("gain").Set("value", s.volume)
	gain.Call("connect", s.context.Get("destination"))
	source := s.context.Call("createBufferSource")
	source.Set("buffer", s.buffers[c.name])
	source.Set("onended", s.onEnded)
	source.Call("connect", gain)
	// A suspended context's clock stands still, so the sound waits for it and none is lost.
	source.Call("start")
	s.context.Call("resume")
	s.playing++
}

func (s *Speaker) newBuffer(samples []float32) js.Value {
	pcm, _ := binary.Append(nil, binary.NativeEndian, samples) // floats always encode
	bytes := js.Global().Get("Uint8Array").New(len(pcm))
	js.CopyBytesToJS(bytes, pcm)
	buffer := s.context.Call("createBuffer", 1, len(samples), sampleRate)
	buffer.Call("copyToChannel", js.Global().Get("Float32Array").New(bytes.Get("buffer")), 0)
	return buffer
}
