//go:build js

package canvas

import (
	"syscall/js"
	"time"

	"pegderby/render/scene"
)

// stage feeds Ebiten its frames. WebAssembly has one thread and switches
// goroutines only where they block, so its fields need no lock.
type stage struct {
	clock   func() time.Duration
	onReady func()
	element js.Value
	// drawn is set while the canvas has something on it.
	drawn bool
	// lent is set while its frames go to the room's window.
	lent bool

	wanted scene.Picture
	// unseen are the pictures to be drawn off the screen.
	unseen []scene.Job
	// stale means that the page may have changed since it was measured.
	stale bool
	ratio float64
	spots spots
	pacer pacer
	frame scene.Frame

	wake chan struct{}
	// wakeUp is the animation-frame callback that sends on wake.
	wakeUp js.Func
	waking bool
	// resting is set while Ebiten waits for something to draw.
	resting bool
}

func newStage(clock func() time.Duration, onReady func()) *stage {
	s := &stage{ratio: 1, clock: clock, onReady: onReady, wake: make(chan struct{}, 1)}
	s.wakeUp = callback(func() {
		s.waking = false
		// A browser may be slow to announce a new ratio.
		s.followRatio()
		s.wakeLoop()
	})
	return s
}

// Next implements scene.Stage.
func (s *stage) Next(mayBlock bool) scene.Job {
	for {
		if s.stale {
			s.measure()
		}
		if len(s.unseen) > 0 {
			job := s.unseen[0]
			s.unseen = s.unseen[1:]
			return job
		}
		if now := s.clock(); s.pacer.due(now) {
			s.frame.Compose(s.pacer.picture, s.pacer.layout, now)
			if drawn := !s.frame.Empty(); drawn != s.drawn {
				s.drawn = drawn
				s.element.Call("toggleAttribute", "data-drawn", drawn)
			}
			return scene.Job{Frame: &s.frame, Ratio: s.ratio}
		}
		if !mayBlock {
			return scene.Job{}
		}
		s.resting = true
		<-s.wake
		s.resting = false
	}
}

// Drawn implements scene.Stage.
func (s *stage) Drawn() {
	if s.lent {
		window.Get("pegderby").Get("room").Call("drawn")
	}
	if s.onReady != nil {
		go s.onReady()
		s.onReady = nil
	}
}

// remeasure waits for the next animation frame, when the browser must lay the page out anyway.
func (s *stage) remeasure() {
	s.stale = true
	s.wakeForFrame()
}

// measureNow is for between frames, so that the next one has only to draw.
func (s *stage) measureNow() {
	if s.measure(); s.resting && s.pacer.owed > 0 {
		s.wakeForFrame()
	}
}

func (s *stage) measure() {
	s.stale = false
	s.pacer.show(s.wanted, s.spots.read(window.Get("pegderby").Call("measureSpots").String()), s.clock())
}

func (s *stage) wakeForFrame() {
	if !s.waking {
		s.waking = true
		window.Call("requestAnimationFrame", s.wakeUp)
	}
}

// redraw does not wait, so that a wiped canvas is filled before the browser shows it.
func (s *stage) redraw() {
	s.stale = true
	s.pacer.blanked()
	s.wakeLoop()
}

func (s *stage) wakeLoop() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}
