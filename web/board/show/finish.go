package show

import (
	"strconv"

	"pegderby/render/scene"
	"pegderby/web/board/pegboard"
	"pegderby/web/board/tableview"
	"pegderby/web/core/dom"
	"pegderby/web/core/flow"
	"pegderby/web/kit/view"
)

// finish is the words round the run-in and the photo, which the canvas draws.
type finish struct {
	Result
	app        *flow.App
	race       Race
	backers    []pegboard.Backer
	unattended bool
}

// side is the spots of the finish as one side of the table sees it.
type side struct {
	screen, print scene.Spot
	far           bool
}

// render fills the screen with one side or, on a flat table, with two that face opposite ways.
func (f *finish) render(mark string, content func(side) []*dom.Node) *dom.Node {
	root := dom.New("section.finale").Class(mark, true).Class("unattended", f.unattended).
		SetInt("data-horse", int(f.race.Winner)).Label(f.app.Say("finale")).Keyed(mark)
	// The focus comes here if it has nowhere else to be, as when the winning roll has disabled the keypad.
	view.Heading(root)
	if f.app.Layout() == flow.Flat {
		root.Add(tableview.Spot(dom.New(".finale-sideways"), scene.Sideways))
		root.Add(dom.New(".finale-half.far", dom.New(".finale-side", content(side{scene.FarScreen, scene.FarPrint, true})...)).Decorative())
	}
	return root.Add(dom.New(".finale-half", dom.New(".finale-side", content(side{screen: scene.Screen, print: scene.Print})...)))
}

func (f *finish) headline() string {
	return f.app.Say("finale.wins", pegboard.Name(f.app, f.race.Winner))
}

// placed returns the first three.
func (f *finish) placed() []Runner {
	order := f.race.order()
	return order[:min(len(order), len(scene.Placings{}))]
}

// manner says how close it was: "close", "clear" or "runaway".
func (f *finish) manner() string {
	const runaway = 0.35
	switch placed := f.placed(); {
	case len(placed) > 1 && placed[1].toGo() <= 1:
		return "close"
	case len(placed) > 1 && 1-placed[1].run() < runaway:
		return "clear"
	}
	return "runaway"
}

func (f *finish) renderRunIn() *dom.Node {
	app, winner := f.app, f.race.Winner
	return f.render(RunIn, func(side side) []*dom.Node {
		plates := dom.New("ol.finale-plates")
		for place, runner := range f.placed() {
			plates.Add(f.renderPlate(place, runner))
		}
		if !side.far {
			tableview.Spot(plates, "plates")
		}
		call := app.Rich("finale.call."+f.manner(), pegboard.Number(app, winner), pegboard.Name(app, winner))
		return view.Nodes(tableview.Spot(dom.New(".finale-course"), side.screen), view.Rich("p.finale-call.walnut", call), plates)
	})
}

func (f *finish) renderPlate(place int, runner Runner) *dom.Node {
	flag := f.app.Say("finale.place." + strconv.Itoa(place+1))
	if runner.toGo() > 0 {
		flag = f.app.Say("finale.short", flag, runner.toGo())
	}
	return dom.New("li.finale-plate.paper",
		dom.New("span.finale-flag").Text(flag+" "), pegboard.Tag(runner.Horse),
		dom.New(".match-words", view.FittedName(pegboard.Name(f.app, runner.Horse)), renderBackers(f.app, pegboard.BackersOf(runner.Horse, f.backers), plateRoom)),
	)
}

func (f *finish) renderPhoto() *dom.Node {
	app := f.app
	caption := f.Caption
	if placed := f.placed(); len(placed) > 1 {
		var beaten []string
		for _, runner := range placed[1:] {
			beaten = append(beaten, pegboard.Name(app, runner.Horse))
		}
		caption = app.Say("finale.ahead", caption, app.And(beaten))
	}
	return f.render(Photo, func(side side) []*dom.Node {
		paper := dom.New(".finale-paper", dom.New("p", dom.New("b").Text(app.Say("finale.print."+f.manner())+" "), dom.New("span").Text(caption)))
		return view.Nodes(
			dom.If(!app.IsCalm(), tableview.Confetti()),
			dom.New(".finale-print", tableview.Spot(dom.New(".finale-still"), side.print), paper),
			dom.New("h2.finale-winner", pegboard.Tag(f.race.Winner), dom.Text(" "), view.Fitted("span", f.headline())),
			dom.If(f.Summary != nil, view.Rich("p.finale-summary", f.Summary)),
			dom.New(".finale-foot", f.renderTakers(), dom.If(!side.far, f.renderOnward())),
		)
	})
}

// renderOnward returns the button for those who will not wait. A tap anywhere does the same.
// A race that nobody plays hides a kiosk's invitation, and so repeats it.
func (f *finish) renderOnward() *dom.Node {
	if f.unattended {
		return dom.New("p.primary", view.Fitted("b", f.app.Say("home.play")), dom.New("span").Text(f.app.Say("kiosk.touch"))).Decorative()
	}
	label := "finale.onward"
	if len(f.Takers) > 0 {
		label = "finale.collect"
	}
	return view.Button("primary", f.app.Settle, view.Fitted("b", f.app.Say(label)))
}

func (f *finish) renderTakers() *dom.Node {
	const mostShown, mostCards = 4, 4
	shown := f.Takers
	if len(shown) > mostShown {
		shown = shown[:mostShown-1]
	}
	list := dom.New("ul.finale-takers").Class("several", len(shown) > 2)
	for place, taker := range shown {
		fan := dom.New("span.finale-cards")
		cards := taker.Cards[:min(len(taker.Cards), mostCards)]
		for i, card := range cards {
			fan.Add(card.SetInt("--card", i).Keyed(strconv.Itoa(i)))
		}
		list.Add(dom.New("li.finale-taker.paper", dom.If(len(cards) > 0, fan.SetInt("--cards", len(cards))), dom.New(".finale-taking",
			dom.New("p.finale-name", taker.Badge, view.FittedName(taker.Name)),
			dom.If(taker.Amount != "", view.Fitted("p.finale-amount", taker.Amount).Class("in-chips", len(cards) > 0)),
		)).SetInt("--place", place))
	}
	if others := len(f.Takers) - len(shown); others > 0 {
		list.Add(dom.New("li.finale-taker.paper.others").Text(f.app.Say("finale.others", others)).SetInt("--place", len(shown)))
	}
	return dom.If(len(shown) > 0, list)
}
