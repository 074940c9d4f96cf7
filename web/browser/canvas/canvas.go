//go:build js

package canvas

import (
	"errors"
	"image"
	"syscall/js"
	"time"

	"pegderby/render/scene"
)

var (
	window   = js.Global()
	document = window.Get("document")
)

// errNoWebGL2 is the failure of a browser that cannot draw the table at all.
var errNoWebGL2 = errors.New("this browser has no WebGL2")

// Canvas draws pictures over the page.
type Canvas struct{ stage *stage }

// Painter is paint.Run. This package does not import it, so that the page can start before Ebiten is initialised.
type Painter func(scene.Sprites, scene.Stage) error

// New returns a canvas that draws nothing until Run. It calls onReady on a goroutine
// of its own after the first frame. Motions are timed by clock.
func New(clock func() time.Duration, onReady func()) *Canvas {
	s := newStage(clock, onReady)
	s.watchRatio()
	return &Canvas{s}
}

// Run draws on the element that Ebiten has added to the page. It returns only if drawing cannot start or go on.
func (c *Canvas) Run(paint Painter) error {
	s := c.stage
	s.element = document.Call("querySelector", "body > canvas")
	// All input comes from the page, and Ebiten's canvas would trap the Tab key.
	s.element.Call("removeAttribute", "tabindex")
	s.element.Call("setAttribute", "aria-hidden", "true")
	// A frozen board would go on showing a position that is no longer true.
	defer s.element.Get("style").Set("visibility", "hidden")
	if s.watch(); s.lent {
		window.Get("pegderby").Get("room").Call("placeCanvas")
	}
	// Ebiten must never start without a context: it would crash on the next resize.
	// It inherits this one, which also spares it the multisampling that the shaders don't need.
	if s.element.Call("getContext", "webgl2", map[string]any{"antialias": false, "depth": false}).IsNull() {
		return errNoWebGL2
	}
	sprites, err := awaitArt()
	if err != nil {
		return err
	}
	return paint(sprites, s)
}

// Show sets the picture, whose slices must not change afterwards. Call it after every change to the
// page, and Measure once that has been painted. If spots have come or gone, what is drawn cannot wait so long.
func (c *Canvas) Show(picture scene.Picture, newSpots bool) {
	s := c.stage
	if s.wanted = picture; newSpots && s.drawn {
		s.measure()
	} else {
		s.pacer.show(picture, s.spots.layout, s.clock())
	}
	if s.resting {
		s.wakeForFrame()
	}
}

// Measure follows any spots that have moved.
func (c *Canvas) Measure() { c.stage.measureNow() }

// Develop draws a frame unseen, and calls done on a goroutine of its own with the picture as ImageData.
func (c *Canvas) Develop(frame *scene.Frame, size image.Point, done func(imageData js.Value)) {
	c.stage.unseen = append(c.stage.unseen, scene.Job{Frame: frame, Size: size, Developed: func(picture *image.RGBA) {
		imageData := window.Get("ImageData").New(size.X, size.Y)
		js.CopyBytesToJS(imageData.Get("data"), picture.Pix)
		go done(imageData)
	}})
	c.stage.wakeForFrame()
}

// Lend says whether each frame is to be passed to the room's window.
func (c *Canvas) Lend(lent bool) { c.stage.lent = lent }

// IsResting reports whether the canvas has nothing to draw or to set up.
func (c *Canvas) IsResting() bool { return c.stage.resting && !c.stage.waking }
