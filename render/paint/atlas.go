package paint

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"pegderby/engine/core/sorting"
	"pegderby/render/scene"
)

const (
	atlasWidth, atlasHeight = 4096, 2048
	gutter                  = 2
	// leastScale is the most that a sprite can shrink in one step without sparkling.
	leastScale = .55
	// stripPixels is how much is loaded at once. An old tablet can do that and still draw a frame on time.
	stripPixels = 40_000
)

// atlas holds every sheet at every size in one image, so that any number of sprites take one draw call.
type atlas struct {
	sprites      scene.Sprites
	image, maple *ebiten.Image
	places       map[*scene.Sheet]*place
	strip        []byte
}

// place is where a sheet and its halvings go, and how far they have been loaded.
type place struct {
	sizes     []image.Rectangle
	size, row int
}

func (p *place) loaded() bool { return p.size == len(p.sizes) }

func newAtlas(sprites scene.Sprites) (*atlas, error) {
	places, err := pack(scene.Sheets)
	plank := image.Rect(0, 0, scene.Maple.Width, scene.Maple.Height)
	places[scene.Maple] = &place{sizes: []image.Rectangle{plank}}
	return &atlas{
		sprites: sprites, places: places, strip: make([]byte, 4*stripPixels),
		image: newUnmanagedImage(atlasWidth, atlasHeight), maple: newUnmanagedImage(plank.Dx(), plank.Dy()),
	}, err
}

// pack puts each picture, the longest and tallest first, in the corner of the smallest space that holds it.
func pack(sheets []*scene.Sheet) (map[*scene.Sheet]*place, error) {
	places := map[*scene.Sheet]*place{}
	var all []*image.Rectangle
	for _, sheet := range sheets {
		sizes := make([]image.Rectangle, sheet.Halvings+1)
		for i := range sizes {
			sizes[i].Max = image.Pt(sheet.Width>>i, sheet.Height>>i)
			all = append(all, &sizes[i])
		}
		places[sheet] = &place{sizes: sizes}
	}
	byArea := func(a, b image.Rectangle) int { return cmp.Compare(a.Dx()*a.Dy(), b.Dx()*b.Dy()) }
	sorting.Sort(all, func(a, b *image.Rectangle) int { return cmp.Compare(b.Dx()+b.Dy(), a.Dx()+a.Dy()) })
	spaces := []image.Rectangle{image.Rect(gutter, gutter, atlasWidth, atlasHeight)}
	for _, rect := range all {
		needs := rect.Max.Add(image.Pt(gutter, gutter))
		sorting.Sort(spaces, byArea)
		i := slices.IndexFunc(spaces, func(space image.Rectangle) bool { return space.Dx() >= needs.X && space.Dy() >= needs.Y })
		if i < 0 {
			return places, fmt.Errorf("the atlas has no room for a picture of %v", rect.Max)
		}
		beside, below := spaces[i], spaces[i]
		*rect = rect.Add(beside.Min)
		beside.Min.X, below.Min.Y = beside.Min.X+needs.X, below.Min.Y+needs.Y
		// The cut that leaves the larger space whole wastes least.
		if byArea(beside, below) > 0 {
			below.Max.X = beside.Min.X
		} else {
			beside.Max.Y = below.Min.Y
		}
		spaces = slices.Replace(spaces, i, i+1, beside, below)
	}
	return places, nil
}

// loadStrip loads the next few rows of a sheet.
func (a *atlas) loadStrip(sheet *scene.Sheet) error {
	p, texture := a.places[sheet], a.image
	if sheet == scene.Maple {
		texture = a.maple
	}
	whole := p.sizes[p.size]
	strip := whole
	strip.Min.Y += p.row
	strip.Max.Y = min(strip.Min.Y+stripPixels/whole.Dx(), whole.Max.Y)
	pixels := a.strip[:4*strip.Dx()*strip.Dy()]
	if err := a.sprites.Read(sheet.Name, whole.Size(), p.row, pixels); err != nil {
		return err
	}
	texture.SubImage(strip).(*ebiten.Image).WritePixels(pixels)
	if p.row += strip.Dy(); p.row == whole.Dy() {
		p.size, p.row = p.size+1, 0
	}
	if p.loaded() {
		a.sprites.Release(sheet.Name)
	}
	return nil
}

// lacks returns the first sheet that some marks need and that is not loaded, or nil.
func (a *atlas) lacks(marks []scene.Mark) *scene.Sheet {
	var last *scene.Sheet
	for i := range marks {
		if sheet := marks[i].Sheet; sheet != nil && sheet != last {
			if last = sheet; !a.places[sheet].loaded() {
				return sheet
			}
		}
	}
	return nil
}

// decodeAhead has the unloaded sheets decoded. It returns the first that is ready to load, and whether there are any.
func (a *atlas) decodeAhead(sheets []*scene.Sheet) (ready *scene.Sheet, unloaded bool) {
	for _, sheet := range sheets {
		if !a.places[sheet].loaded() {
			if unloaded = true; a.sprites.Decode(sheet.Name) && ready == nil {
				ready = sheet
			}
		}
	}
	return ready, unloaded
}

// cell returns where a mark's sprite lies, at the size that suits a width in pixels.
func (a *atlas) cell(mark *scene.Mark, width float64) scene.Rect {
	sizes := a.places[mark.Sheet].sizes
	columns, rows := float64(mark.Sheet.Columns), float64(mark.Sheet.Rows)
	for len(sizes) > 1 && width < leastScale*float64(sizes[0].Dx())/columns {
		sizes = sizes[1:]
	}
	cell := scene.Rect{Width: float64(sizes[0].Dx()) / columns, Height: float64(sizes[0].Dy()) / rows}
	cell.X, cell.Y = float64(sizes[0].Min.X)+float64(mark.Column)*cell.Width, float64(sizes[0].Min.Y)+float64(mark.Row)*cell.Height
	if mark.Sheet.Seamless {
		return cell.Grown(-.5)
	}
	return cell
}

// newUnmanagedImage keeps Ebiten from moving the image between its own atlases mid-animation.
func newUnmanagedImage(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}
