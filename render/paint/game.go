// Package paint is the Ebiten game. It draws the frames that package scene
// composes, and knows nothing of any one board.
package paint

import (
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"pegderby/render/scene"
)

// Run draws the stage's frames on a transparent canvas. It returns only on failure.
func Run(sprites scene.Sprites, stage scene.Stage) (err error) {
	defer recoverInto(&err)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(newGame(sprites, stage), &ebiten.RunGameOptions{
		ScreenTransparent: true,
		InitUnfocused:     true,
		// Ebiten reads the pixel ratio only once, so the stage keeps track of it instead.
		DisableHiDPI: true,
	})
}

// mostStrips is how much is loaded at once for a frame that is waiting, so that the page still answers taps.
const mostStrips = 24

type game struct {
	stage   scene.Stage
	sprites scene.Sprites
	// painter is nil until there is something to draw.
	painter *painter

	// shown is the job on the canvas, and waiting the one that is held up by shaders or sheets.
	shown, waiting scene.Job
	// changed is set if shown is new in this frame, and loading while sheets are being loaded ahead.
	changed, loading bool
	// failure carries a panic in drawing to the next Update, which can return it.
	failure error
}

// newGame begins with an empty frame on the canvas, since the first job may have to wait.
func newGame(sprites scene.Sprites, stage scene.Stage) *game {
	return &game{sprites: sprites, stage: stage, shown: scene.Job{Frame: &scene.Frame{}, Ratio: 1}}
}

// Update blocks while the table is still, which costs far less than drawing nothing.
func (g *game) Update() (err error) {
	if g.failure != nil {
		return g.failure
	}
	defer recoverInto(&err)
	job := g.waiting
	if job.Frame == nil {
		job = g.stage.Next(!g.loading)
	}
	if g.changed = false; job.Frame == nil {
		return g.loadAhead()
	}
	if ready, err := g.prepare(job); !ready {
		g.waiting = job
		return err
	}
	if g.waiting = (scene.Job{}); job.Developed != nil {
		job.Developed(g.painter.develop(job.Frame, job.Size))
		return nil
	}
	g.shown, g.changed = job, true
	return g.loadAhead()
}

// prepare takes a step towards being able to paint a frame. Nothing is set up for an empty one.
func (g *game) prepare(job scene.Job) (ready bool, err error) {
	switch p, frame := g.painter, job.Frame; {
	case p == nil && frame.Empty():
		return true, nil
	case p == nil:
		// The browser decodes the sheets while the shaders compile.
		if g.painter, err = newPainter(g.sprites); frame.Backdrop != nil {
			g.sprites.Decode(scene.Maple.Name)
		}
		g.painter.atlas.decodeAhead(frame.Soon)
	case len(p.setUp) > 0:
		err, p.setUp = p.setUp[0](), p.setUp[1:]
	case p.lacks(frame) != nil:
		for strips := 0; strips < mostStrips && err == nil && p.lacks(frame) != nil; strips++ {
			err = p.atlas.loadStrip(p.lacks(frame))
		}
		p.upload()
	case frame.Backdrop != nil && p.bed.painting == nil:
		p.bed.refresh(frame, view{ratio: job.Ratio})
	default:
		return true, nil
	}
	return false, err
}

// loadAhead loads one strip of the sheets that will soon be wanted, unless this frame has drawing to do.
func (g *game) loadAhead() error {
	var ready *scene.Sheet
	if g.painter != nil {
		ready, g.loading = g.painter.atlas.decodeAhead(g.shown.Frame.Soon)
	}
	if ready == nil || g.changed {
		return nil
	}
	defer g.painter.upload()
	return g.painter.atlas.loadStrip(ready)
}

// Layout keeps Ebiten's own offscreen image to one pixel. Painting straight on
// the final screen saves clearing and copying every pixel of the page each frame.
func (*game) Layout(_, _ int) (width, height int) { return 1, 1 }

// Draw leaves the work to DrawFinalScreen, which Ebiten skips once its offscreen image
// stops changing. Setting the pixel counts as a change and, unlike clearing it, costs no GL call.
func (g *game) Draw(offscreen *ebiten.Image) {
	if g.changed {
		offscreen.Set(0, 0, color.Transparent)
	}
}

func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	defer recoverInto(&g.failure)
	// The stage uses its frame again, so the one that was shown may now be the one that waits.
	if g.painter != nil && g.shown.Frame != g.waiting.Frame {
		g.painter.paint(screen, g.shown.Frame, g.shown.Ratio)
	}
	g.stage.Drawn()
}

func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("drawing the table: %v", cause)
	}
}
