//go:build js

// Wasm is the program that runs in the page.
package main

import (
	"pegderby/cmd/wasm/first"
	"pegderby/render/paint"
)

func main() { first.Draw(paint.Run) }
