package paint

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"pegderby/render/scene"
)

// target is an image or the final screen.
type target interface {
	DrawTrianglesShader([]ebiten.Vertex, []uint16, *ebiten.Shader, *ebiten.DrawTrianglesShaderOptions)
}

// painter draws a frame in three batches, one for each shader.
type painter struct {
	bed   *bedPainter
	dice  *dicePainter
	marks *markPainter
}

// newPainter returns a painter, and the steps that make it ready. Together they
// would hold the page for a noticeable time, so each is meant for a frame of its own.
func newPainter(sprites Sprites) (*painter, []func() error) {
	sizes := sprites.Sizes()
	_, hasMaple := sizes[mapleName]
	delete(sizes, mapleName)
	marks := &markPainter{atlas: newAtlas(sprites, sizes)}
	p := &painter{bed: &bedPainter{marks: marks}, dice: newDicePainter(), marks: marks}
	return p, []func() error{
		// A short shader goes first, since it also pays for the warming of Kage's compiler.
		func() (err error) { p.bed.shader, err = compile("bed"); return err },
		func() (err error) { p.marks.shader, err = compile("mark"); return err },
		func() (err error) { p.dice.shader, err = compile("dice"); return err },
		func() error { rehearse(p.bed.shader); return nil },
		func() error { rehearse(p.marks.shader); return nil },
		func() error { rehearse(p.dice.shader); return nil },
		func() error {
			if !hasMaple {
				return errors.New("the art has no " + mapleName)
			}
			p.bed.maple = upload(sprites.Pixels(mapleName))
			return nil
		},
	}
}

func (p *painter) paint(screen target, frame *scene.Frame, ratio float64) {
	view := view{ratio: ratio}
	if frame.Backdrop != nil {
		p.bed.paint(screen, frame, view)
	}
	p.dice.paint(screen, frame.Dice, view)
	p.marks.paint(screen, frame.Pieces, view, frame.Lens.Sepia)
	p.marks.paint(screen, frame.Chips, view, 0)
}
