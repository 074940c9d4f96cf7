//go:build js

package canvas

import (
	"errors"
	"fmt"
	"image"
	"syscall/js"
)

// art has the browser decode the sheets that the page has fetched. It implements scene.Sprites.
type art struct {
	fetched  js.Value
	decoding map[string]*promise
}

func awaitArt() (art, error) {
	fetched, err := follow(window.Get("pegderby").Get("art")).await()
	return art{fetched, map[string]*promise{}}, err
}

func (a art) Decode(name string) (done bool) {
	if a.decoding[name] == nil {
		a.decoding[name] = follow(a.fetched.Call("decode", name))
	}
	return a.decoding[name].isSettled()
}

func (a art) Read(name string, size image.Point, top int, pixels []byte) error {
	a.Decode(name)
	bitmap, err := a.decoding[name].await()
	if err != nil {
		return fmt.Errorf("decoding %s: %w", name, err)
	}
	js.CopyBytesToGo(pixels, a.fetched.Call("rows", bitmap, size.X, size.Y, top, len(pixels)/(4*size.X)))
	return nil
}

func (a art) Release(name string) {
	a.decoding[name].value.Call("close")
	delete(a.decoding, name)
}

// promise is the outcome of one of JavaScript's.
type promise struct {
	settled chan struct{}
	value   js.Value
	err     error
}

func follow(pending js.Value) *promise {
	p := &promise{settled: make(chan struct{})}
	var settle js.Func
	settle = js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcome := args[0].Index(0)
		if p.value = outcome.Get("value"); outcome.Get("status").String() == "rejected" {
			p.err = errors.New(window.Call("String", outcome.Get("reason")).String())
		}
		settle.Release()
		close(p.settled)
		return nil
	})
	window.Get("Promise").Call("allSettled", []any{pending}).Call("then", settle)
	return p
}

func (p *promise) isSettled() bool {
	select {
	case <-p.settled:
		return true
	default:
		return false
	}
}

func (p *promise) await() (js.Value, error) {
	<-p.settled
	return p.value, p.err
}
