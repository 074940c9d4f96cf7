//go:build js

// Package first ends the loader's rehearsal before Ebiten looks for a page, as the game's package of this name does.
package first

import (
	"os"
	"syscall/js"
)

func init() {
	if js.Global().Get("document").IsUndefined() {
		os.Exit(0)
	}
}
