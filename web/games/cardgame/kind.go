// Package cardgame is the game of cards and chips as the players meet it: its
// table, its ledger and the close of the night. Its rules are chosen in package houserules.
package cardgame

import (
	"pegderby/engine/core/option"
	"pegderby/engine/core/table"
	"pegderby/engine/games/cardgame"
	"pegderby/engine/games/cardgame/house"
	"pegderby/web/core/flow"
	"pegderby/web/games/cardgame/houserules"
	"pegderby/web/kit/view"
)

const rulesKey = "stakes-rules"

// Kind is the home screen's card for the game, and the rules that a new night starts with.
type Kind struct {
	app   *flow.App
	rules house.Rules
	// real is nil until keeping score has been given rules of its own.
	real *house.Rules
	// tutored is set once Show me how has been played to its end on this visit.
	tutored bool
}

// Name implements flow.Kind.
func (*Kind) Name() string { return cardgame.GameKind }

// MostNames implements flow.Kind.
func (*Kind) MostNames() int { return house.MostWithTwoDecks }

// Attach implements flow.Kind.
func (k *Kind) Attach(app *flow.App) {
	k.app, k.rules = app, house.Presets()[0]
	if rules := k.recall(rulesKey); rules != nil {
		k.rules = *rules
	}
	if k.real = k.recall(realRulesKey); k.real != nil && k.real.Table == house.OnScreen {
		k.real = nil
	}
}

// recall returns the rules that store left under a key, or nil.
func (k *Kind) recall(key string) *house.Rules {
	rules, err := houserules.Read(flow.SplitSettings(k.app.Shelf.Pref(key)))
	if err != nil {
		return nil
	}
	rules.Name = table.FitName(k.app.Shelf.Pref(key + "-name"))
	return &rules
}

func (k *Kind) store(key string, rules house.Rules) {
	k.app.Remember(key, houserules.KeptForm(rules))
	k.app.Remember(key+"-name", rules.Name)
}

// Follow implements flow.Kind. Settings start from their preset, except that a
// track given alone is a board for the rules already chosen.
func (k *Kind) Follow(settings []option.Setting) error {
	if len(settings) == 1 && settings[0].Name == "track" {
		settings = append(houserules.Write(k.rules), settings...)
	}
	rules, err := houserules.Read(settings)
	if err == nil {
		err = rules.Check(house.FewestPlayers)
	}
	if err == nil {
		k.rules = rules
	}
	return err
}

// LinkSettings implements flow.Kind.
func (k *Kind) LinkSettings() []option.Setting { return houserules.LinkSettings(k.rules) }

// Summary implements flow.Kind.
func (k *Kind) Summary() string { return houserules.Summary(k.app, k.rules) }

// remember keeps rules for real things apart, so that what they switch off is not lost to the screen.
// Keeping score follows any rules that are later chosen for the screen.
func (k *Kind) remember(rules house.Rules) {
	if k.chooseCard(rules.Table); rules.Table != house.OnScreen {
		k.real = &rules
		k.store(realRulesKey, rules)
		k.app.Remember(equipmentKey, rules.Table.String())
		return
	}
	if k.real != nil {
		k.app.Remember(realRulesKey, "")
	}
	k.rules, k.real = rules, nil
	k.store(rulesKey, rules)
}

// Describe implements flow.Kind.
func (k *Kind) Describe(outcome table.Outcome) string {
	app, summary := k.app, outcome.Summary
	state := app.Say("summary.over")
	if outcome.Over {
		state = app.Say("summary.closed")
	} else if summary.Turn != table.Nobody {
		state = app.Say("turn", outcome.Players[summary.Turn].Name)
	} else if !summary.RaceOver {
		state = app.Say("summary.under-way")
	}
	return app.Say("summary", summary.Race, app.Say("summary.players", summary.Seated), state)
}

// Explain implements flow.Kind.
func (k *Kind) Explain() { k.explain(houserules.Permitted(k.app, k.rules), len(k.app.Lineup())) }

func (k *Kind) explain(rules house.Rules, players int) {
	houserules.Explain(k.app, rules, players, view.Primary(k.app.Say("tutorial"), "", func() {
		k.app.Close()
		k.ShowHow()
	}))
}

// SetUp implements flow.Kind.
func (k *Kind) SetUp() { k.setUp(k.rules) }

func (k *Kind) setUp(rules house.Rules) {
	houserules.Open(k.app, rules, houserules.Request{Players: k.app.Lineup(), Play: k.start, Accept: func(chosen house.Rules) error {
		k.remember(chosen)
		return nil
	}})
}

// Start implements flow.Kind.
func (k *Kind) Start() { k.start(k.rules) }

// start asks first if the table needs a second deck, or if a night is under way.
func (k *Kind) start(rules house.Rules) {
	if k.refusesLonePlayer(rules) {
		return
	}
	if players := len(k.app.Lineup()); players > rules.MostPlayers() && players <= house.MostWithTwoDecks {
		rules.TwoDecks = true
		view.Confirm(k.app, "decks.needed", func() { k.start(rules) }, house.MostPlayers, players)
		return
	}
	start := func() { k.startNight(rules, k.app.Lineup()) }
	if current, ok := k.app.Game().(*Screen); ok && current.Night.Closing == nil {
		view.Confirm(k.app, "night.new", start, current.Summary())
		return
	}
	start()
}

// startNight seats the players and deals, or says why it cannot.
func (k *Kind) startNight(rules house.Rules, players []table.Player) {
	night, err := cardgame.NewNight(k.app.Seed(), houserules.Permitted(k.app, houserules.Named(k.app, rules)), players, k.app.Calendar())
	if err != nil {
		view.Tell(k.app, k.app.Say("night.refused"), k.app.Explain(err))
		return
	}
	k.app.Start(k.newScreen(night))
}

// Open implements flow.Kind.
func (k *Kind) Open(head table.Head) (flow.Game, error) {
	night, err := cardgame.Open(head)
	if err != nil {
		return nil, err
	}
	screen := k.newScreen(night)
	screen.seats.hands.found = screen.Shown()
	return screen, nil
}
