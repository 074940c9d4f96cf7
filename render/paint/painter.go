package paint

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"pegderby/render/scene"
)

// target is an image or the final screen.
type target interface {
	DrawTrianglesShader([]ebiten.Vertex, []uint16, *ebiten.Shader, *ebiten.DrawTrianglesShaderOptions)
}

// painter draws a frame in three batches, one for each shader.
type painter struct {
	atlas *atlas
	bed   *bedPainter
	dice  *dicePainter
	marks *markPainter
	// speck is a pixel that nobody sees.
	speck *ebiten.Image
	// setUp is the steps still to come before it can paint. Together they
	// would hold the page for a noticeable time, so each has a frame of its own.
	setUp []func() error
}

func newPainter(sprites scene.Sprites) (*painter, error) {
	atlas, err := newAtlas(sprites)
	marks := &markPainter{atlas: atlas}
	p := &painter{atlas: atlas, bed: &bedPainter{marks: marks}, dice: newDicePainter(), marks: marks, speck: newUnmanagedImage(1, 1)}
	p.setUp = []func() error{
		// A short shader goes first, since it also pays for the warming of Kage's compiler.
		func() (err error) { p.bed.shader, err = compile("bed"); return err },
		func() (err error) { p.marks.shader, err = compile("mark"); return err },
		func() (err error) { p.dice.shader, err = compile("dice"); return err },
		func() error { rehearse(p.bed.shader); return nil },
		func() error { rehearse(p.marks.shader); return nil },
		func() error { rehearse(p.dice.shader); return nil },
	}
	return p, err
}

// lacks returns a sheet that must be loaded before a frame can be painted, or nil.
func (p *painter) lacks(frame *scene.Frame) *scene.Sheet {
	if frame.Backdrop != nil && !p.atlas.places[scene.Maple].loaded() {
		return scene.Maple
	}
	return cmp.Or(p.atlas.lacks(p.bed.marksOf(frame.Backdrop)), p.atlas.lacks(frame.Pieces), p.atlas.lacks(frame.Chips))
}

func (p *painter) paint(screen target, frame *scene.Frame, ratio float64) {
	view := view{ratio: ratio}
	if frame.Backdrop != nil {
		p.bed.paint(screen, frame, view)
	}
	if !frame.DiceAbove {
		p.dice.paint(screen, frame.Dice, view)
	}
	p.marks.paint(screen, view, frame.Pieces, frame.Chips)
	if frame.DiceAbove {
		p.dice.paint(screen, frame.Dice, view)
	}
}

// upload draws from the atlas. Until something does, Ebiten holds back the strips, and then sends them all in one frame.
func (p *painter) upload() {
	if len(p.setUp) == 0 {
		p.speck.DrawTrianglesShader(make([]ebiten.Vertex, 3), []uint16{0, 1, 2}, p.marks.shader, &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{p.atlas.image}})
	}
}

// develop paints a frame unseen, and returns its pixels.
func (p *painter) develop(frame *scene.Frame, size image.Point) *image.RGBA {
	unseen, pixels := newUnmanagedImage(size.X, size.Y), image.NewRGBA(image.Rectangle{Max: size})
	defer unseen.Deallocate()
	p.paint(unseen, frame, 1)
	unseen.ReadPixels(pixels.Pix)
	return pixels
}
