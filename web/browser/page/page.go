//go:build js

// Package page binds the app to the browser: it patches the document to match
// the views, turns DOM events into actions, and keeps the canvas informed.
package page

import (
	"os"
	"slices"
	"syscall/js"
	"time"

	"pegderby/engine/core/option"
	"pegderby/engine/games"
	"pegderby/engine/save"
	"pegderby/web/app"
	"pegderby/web/browser/audio"
	"pegderby/web/browser/canvas"
	"pegderby/web/browser/offline"
	"pegderby/web/browser/storage"
	"pegderby/web/core/dom"
	"pegderby/web/core/flow"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
)

// A kiosk keeps to keys of its own, so that it never meets the device's other saves.
const (
	savesPrefix = "pegderby/"
	kioskPrefix = "pegderby-kiosk/"
)

const readyMark = "pegderby:ready"

// page is the running program. DOM callbacks only queue work, since blocking
// inside one would deadlock; loop's goroutine does it all.
type page struct {
	app     *flow.App
	tree    *tree
	canvas  *canvas.Canvas
	speaker *audio.Player
	device  *device
	clock   func() time.Duration

	queued []func()
	nudge  chan struct{}
	// restart is set when the saves are to be taken over from another tab.
	restart bool
	failure error
	offline string

	// shows counts the calls of show, and painted is called after the browser has painted one.
	shows    int
	painted  js.Func
	marks    []dom.Attribute
	revealed js.Value
	pointers pointers
	back     backStack
	remote   remote
	// hadRoom is set if the room was last sent a view. That is roomShows, unless the room may have lost it.
	hadRoom   bool
	roomShows *dom.Node
	// bookmark is where to return to after a lost WebGL context, or nil.
	bookmark *flow.Bookmark
	// byKeyboard is set when the focus was last moved by the keyboard.
	byKeyboard bool
	// byPointer is set from a tap until the next key. The focus can then be a frame late.
	byPointer bool
	// prompted is set from a tap or an edit until the page has shown its result.
	prompted bool
	// leavingField is set while the focus is between a changed field and the next control.
	// Giving it to the main control then would keep it from ever arriving.
	leavingField bool
	// owesFocus is set if the main control is to have the focus after the next paint.
	owesFocus bool
}

// Open takes over the page, and returns once that has been painted. Calling draw then starts the board, and never returns.
// In the loader, which has no page, it rehearses and ends the program.
func Open() (draw func(canvas.Painter)) {
	if document.IsUndefined() {
		app.Rehearse()
		os.Exit(0)
	}
	started := time.Now()
	p := &page{
		clock:    func() time.Duration { return time.Since(started) },
		back:     backStack{depth: storedDepth()},
		bookmark: readBookmark(),
		speaker:  audio.New(),
		nudge:    make(chan struct{}, 1),
	}
	p.device = &device{page: p, calmQuery: window.Call("matchMedia", "(prefers-reduced-motion: reduce)")}
	p.canvas = canvas.New(p.clock, func() { p.queue(p.becomeReady) })
	p.painted = js.FuncOf(func(js.Value, []js.Value) any {
		p.followPaint()
		return nil
	})
	p.start()
	p.tree = newTree(document.Call("getElementById", "app"))
	// Early taps need only the home screen's handlers. It is not laid out, since one of them may replace it.
	p.tree.show(app.Render(p.app), p.app.Language)
	p.listen()
	p.listenToRoom()
	p.publish()
	p.replayEarlyTaps()
	go p.loop()
	awaitPaint()
	return func(paint canvas.Painter) {
		cause := p.canvas.Run(paint)
		p.queue(func() { p.fail(cause) })
		select {}
	}
}

func awaitPaint() {
	painted := make(chan struct{})
	note := js.FuncOf(func(js.Value, []js.Value) any {
		close(painted)
		return nil
	})
	defer note.Release()
	window.Get("pegderby").Call("afterPaint", note)
	<-painted
}

// start opens the saves and the app, unless another tab has them and is not to be disturbed.
func (p *page) start() {
	query := withDeviceKiosk(readQuery())
	if flow.IsKiosk(query) {
		// A kiosk stores only its operator's settings: there is no game to mirror, or to guard from another tab.
		p.open(storage.Unmirrored(), kioskPrefix, query)
		p.lockDown()
		return
	}
	owned := storage.Claim(savesPrefix, p.restart, func() { p.queue(func() { p.app.Rival = true }) })
	if p.restart && p.offline == flow.OfflineUpdated {
		// The other tab may have run the newer version, whose saves this one must not open.
		p.restart = false
		p.device.Reload()
		return
	}
	var store save.Store = save.NewMemory()
	if owned {
		store = storage.Open(savesPrefix)
	}
	p.open(store, savesPrefix, query)
	if p.restart, p.app.Rival = false, !owned; !owned {
		borrowLooks(p.app)
	}
}

func (p *page) open(store save.Store, prefix string, query []option.Setting) {
	p.device.languageKey = prefix + "language"
	host := flow.Host{Clock: p.clock, Calendar: time.Now, Speaker: p.speaker, Device: p.device}
	shelf := save.NewShelf(store, prefix, games.Kinds)
	if shelf.Device.Local = storage.LocalTime; prefix == savesPrefix {
		shelf.Device.Name = storage.DeviceName(prefix)
	}
	p.app = app.New(host, shelf, query)
	p.app.Offline = p.offline
}

func (p *page) becomeReady() {
	p.followBookmark()
	window.Get("performance").Call("mark", readyMark)
	offline.Watch(func(state string) { p.queue(func() { p.offline, p.app.Offline = state, state }) })
}

// publish gives outside programs the record.
func (p *page) publish() {
	window.Get("pegderby").Set("record", js.FuncOf(func(js.Value, []js.Value) any {
		if game := p.app.Game(); game != nil {
			return string(game.Record())
		}
		return "null"
	}))
}

// replayEarlyTaps acts on what was typed and tapped while the wasm was loading.
func (p *page) replayEarlyTaps() {
	boot := window.Get("pegderby")
	early := items(boot.Get("early"))
	boot.Set("early", nil)
	for _, field := range items(document.Call("querySelectorAll", "#app input")) {
		p.sendValue(field, dom.Input)
	}
	for _, control := range early {
		if !p.send(control, dom.Click, "") && control.Get("localName").String() == "form" {
			p.send(control, dom.Submit, "")
		}
	}
}

func (p *page) queue(work func()) {
	p.queued = append(p.queued, work)
	p.wakeLoop()
}

func (p *page) wakeLoop() {
	select {
	case p.nudge <- struct{}{}:
	default:
	}
}

func (p *page) loop() {
	timer, garbage := newAlarm(p.wakeLoop), newCollector(p.canvas)
	for p.wakeLoop(); ; {
		<-p.nudge
		for len(p.queued) > 0 {
			work := p.queued[0]
			p.queued = p.queued[1:]
			work()
		}
		if p.restart {
			p.start()
		}
		timer.stop()
		wakeAt, wake := p.app.Advance()
		p.show()
		garbage.follow(wake)
		if wake {
			timer.set(wakeAt - p.clock())
		}
	}
}

// mark sets the root's attributes. Setting one restyles the whole page, even to the value that it has.
func (p *page) mark(marks []dom.Attribute) {
	for _, mark := range marks {
		if slices.Contains(p.marks, mark) {
			continue
		}
		if root := document.Get("documentElement"); mark.Value == "" {
			root.Call("removeAttribute", mark.Name)
		} else if root.Call("getAttribute", mark.Name).String() != mark.Value {
			root.Call("setAttribute", mark.Name, mark.Value)
		}
	}
	p.marks = marks
}

func (p *page) render() []*dom.Node {
	if p.failure != nil {
		return app.RenderFailure(p.app, p.failure)
	}
	return app.Render(p.app)
}

func (p *page) show() {
	focused := document.Get("activeElement")
	news := p.tree.show(p.render(), p.app.Language)
	p.shows++
	p.mark(app.Marks(p.app))
	makeRoom(p.prompted)
	p.prompted = false
	p.owesFocus = !p.leavingField && !keepFocus(focused, p.byPointer)
	p.leavingField = false
	p.followLayer()
	if len(news.dialogs) > 0 {
		p.reveal()
	}
	aimFlights(news.flights)
	p.forgetSpentParameters()
	p.prepareBack()
	p.showRoom()
	p.canvas.Show(p.app.Picture(), news.spots)
	p.device.follow(p.app)
	window.Get("pegderby").Call("afterPaint", p.painted)
}

// followPaint does what needs the page laid out, and can be a frame late.
// In show, it would have the browser lay the page out at every change instead of once a frame.
func (p *page) followPaint() {
	p.giveOwedFocus()
	p.reveal()
	p.canvas.Measure()
}
