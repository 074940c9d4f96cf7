//go:build js

// Bare is the least that an Ebiten page can do with the game's art: take a sheet
// from the browser and draw one sprite. The game's start-up is measured against it.
package main

import (
	"image"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	_ "pegderby/web/test/e2e/probes/bare/first"
)

type game struct {
	sheet *ebiten.Image
	drawn bool
}

func main() {
	const width, height = 1520, 400
	pixels := make([]byte, 4*width*height)
	js.CopyBytesToGo(pixels, js.Global().Get("sprite"))
	g := &game{sheet: ebiten.NewImage(width, height)}
	g.sheet.WritePixels(pixels)
	if err := ebiten.RunGame(g); err != nil {
		panic(err)
	}
}

func (*game) Update() error                       { return nil }
func (*game) Layout(width, height int) (int, int) { return width, height }

func (g *game) Draw(screen *ebiten.Image) {
	screen.DrawImage(g.sheet.SubImage(image.Rect(0, 0, 128, 128)).(*ebiten.Image), nil)
	if !g.drawn {
		g.drawn = true
		// Like the game's, the mark is made by a goroutine that the first frame starts.
		go js.Global().Get("performance").Call("mark", "pegderby:ready")
	}
}
