//go:build js

package canvas

import (
	"strconv"
	"syscall/js"
)

// finestRatio caps the pixel ratio: beyond it the cost grows and the eye sees no gain.
const finestRatio = 2

// watch follows whatever moves the spots or wipes the canvas without the page's knowing.
func (s *stage) watch() {
	remeasure, redraw := callback(s.remeasure), callback(s.redraw)
	// Ebiten wipes its canvas on both of these. Its own handlers came first, so they run first.
	window.Call("addEventListener", "resize", callback(func() {
		s.followRatio()
		s.redraw()
	}))
	window.Get("ResizeObserver").New(redraw).Call("observe", s.element)
	document.Call("addEventListener", "visibilitychange", redraw)

	document.Call("addEventListener", "scroll", remeasure, map[string]any{"capture": true, "passive": true})
	window.Get("pegderby").Call("watchSpots", callback(s.measureNow))
	s.redraw()
}

// watchRatio catches a move to another screen, which need not resize the window.
func (s *stage) watchRatio() {
	var changed js.Func
	listen := func() {
		query := window.Call("matchMedia", "(resolution: "+decimal(window.Get("devicePixelRatio").Float())+"dppx)")
		query.Call("addEventListener", "change", changed, map[string]any{"once": true})
	}
	changed = callback(func() {
		listen()
		s.followRatio()
	})
	listen()
	s.followRatio()
}

// followRatio scales the body, from which Ebiten takes the size of its canvas.
func (s *stage) followRatio() {
	ratio := min(window.Get("pegderby").Call("pixelRatio").Float(), finestRatio)
	if ratio == s.ratio {
		return
	}
	s.ratio = ratio
	document.Get("body").Get("style").Call("setProperty", "--canvas-ratio", decimal(s.ratio))
	// Ebiten measures the body again only when the window resizes.
	window.Call("dispatchEvent", window.Get("Event").New("resize"))
}

func decimal(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// callback wraps a function for as long as the page lives.
func callback(call func()) js.Func {
	return js.FuncOf(func(js.Value, []js.Value) any {
		call()
		return nil
	})
}
