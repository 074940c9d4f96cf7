package app

import (
	"time"

	"pegderby/engine/games"
	"pegderby/engine/save"
	"pegderby/render/sound"
	"pegderby/web/core/dom"
	"pegderby/web/core/flow"
)

// Rehearse runs through what most visits begin with, unseen and on a shelf of its own:
// Play now, Continue and a roll. A browser that compiles code when it first runs has then done so.
func Rehearse() *flow.App {
	var elapsed time.Duration
	host := flow.Host{Clock: func() time.Duration { return elapsed }, Calendar: time.Now, Speaker: offstage{}, Device: offstage{}}
	store := save.NewMemory()
	visit := func() *flow.App { return New(host, save.NewShelf(store, "", games.Kinds), nil) }
	watch := func(app *flow.App) (page *dom.Node) {
		for wake := true; wake; {
			var wakeAt time.Duration
			if wakeAt, wake = app.Advance(); wake {
				elapsed = wakeAt
			}
			page = dom.New("html", Render(app)...)
			Marks(app)
			app.Picture()
		}
		return page
	}

	// The table comes first, since the page starts at the same time and will reach the home screen by itself.
	app := visit()
	app.Chosen.Start()
	watch(app)
	app = visit()
	Render(app)
	app.Play(app.Game())
	pressMain(watch(app))
	watch(app)
	return app
}

func pressMain(node *dom.Node) {
	if _, isMain := node.Get(dom.MainControl); isMain && node.Handlers[dom.Click] != nil {
		node.Handlers[dom.Click]("")
	}
	for _, child := range node.Children {
		pressMain(child)
	}
}

// offstage is a device and a speaker with no more than a rehearsal asks of them.
type offstage struct {
	flow.Device
	flow.Speaker
}

func (offstage) Languages() []string        { return nil }
func (offstage) PrefersReducedMotion() bool { return false }
func (offstage) Viewport() flow.Viewport    { return flow.Viewport{Width: 1280, Height: 800} }
func (offstage) Room() flow.Viewport        { return flow.Viewport{} }
func (offstage) IsHidden() bool             { return false }
func (offstage) SavesMayExpire() bool       { return false }
func (offstage) IsInstalled() bool          { return false }
func (offstage) ScreenMaySleep() bool       { return false }
func (offstage) KeepSaves()                 {}
func (offstage) Play(sound.Effect)          {}
func (offstage) Hush()                      {}
func (offstage) SetScene(sound.Scene)       {}
func (offstage) SetVolume(float64)          {}
