package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"pegderby/render/scene"
)

// bedPainter paints a backdrop once, and shows that painting on every frame.
type bedPainter struct {
	shader *ebiten.Shader
	marks  *markPainter
	quads  quads

	painting *ebiten.Image
	painted  bedKey
	// kept are the marks of the latest backdrop.
	latest scene.Backdrop
	kept   []scene.Mark
}

// bedKey is all that a painting depends on.
type bedKey struct {
	backdrop scene.Backdrop
	pixels   scene.Rect
	ratio    float64
}

// marksOf returns what a backdrop is painted from, which is worked out only when it changes.
func (p *bedPainter) marksOf(backdrop scene.Backdrop) []scene.Mark {
	if backdrop == nil {
		return nil
	}
	if backdrop != p.latest {
		p.latest, p.kept = backdrop, backdrop.Marks()
	}
	return p.kept
}

// refresh makes the painting that a frame needs, unless that is the one in hand.
func (p *bedPainter) refresh(frame *scene.Frame, view view) {
	if key := (bedKey{frame.Backdrop, snapped(view.rect(frame.Bed)), view.ratio}); key != p.painted {
		p.repaint(key)
	}
}

func (p *bedPainter) paint(screen target, frame *scene.Frame, view view) {
	p.refresh(frame, view)
	bed := p.painted.pixels
	centre := bed.Centre()
	p.quads.add(bed, func(x, y float64) ebiten.Vertex {
		return ebiten.Vertex{
			DstX: float32(x), DstY: float32(y),
			SrcX: float32(x - bed.X), SrcY: float32(y - bed.Y),
			Custom0: float32(x - centre.X), Custom1: float32(y - centre.Y),
			Custom2: float32(bed.Width / 2), Custom3: float32(bed.Height / 2),
			ColorR: float32(scene.BedCorner * view.ratio),
		}
	})
	p.quads.flush(screen, p.shader, &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{p.painting}})
}

func (p *bedPainter) repaint(key bedKey) {
	bed := key.pixels
	if p.painting != nil {
		p.painting.Deallocate()
	}
	p.painting, p.painted = newUnmanagedImage(int(bed.Width), int(bed.Height)), key

	// The grain keeps its natural size unless the bed is larger than the plank.
	// The plank overhangs by a texel, as filtering fades its very edge.
	maple := p.marks.atlas.maple
	plank := maple.Bounds().Inset(1).Size()
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Translate(-1, -1)
	options.GeoM.Scale(max(key.ratio, bed.Width/float64(plank.X)), max(key.ratio, bed.Height/float64(plank.Y)))
	p.painting.DrawImage(maple, &options)
	p.marks.paint(p.painting, view{key.ratio, scene.Point{X: bed.X, Y: bed.Y}}, p.marksOf(key.backdrop))
}
