//go:build js

// Package first opens the page before Ebiten is initialised, which compiles shaders for longer than the page takes to show a table.
//
// Go initialises packages in the order of their paths, each as soon as its imports are done.
// This one does not import Ebiten, whose shaders must wait for text/template.
package first

import "pegderby/web/browser/page"

// Draw starts the board.
var Draw = page.Open()
