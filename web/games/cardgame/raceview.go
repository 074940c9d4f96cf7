package cardgame

import (
	"pegderby/engine/core/ledger"
	"pegderby/engine/core/table"
	"pegderby/engine/games/cardgame"
	"pegderby/engine/games/cardgame/house"
	"pegderby/render/scene"
	"pegderby/web/board/pegboard"
	"pegderby/web/board/show"
	"pegderby/web/board/tableview"
	"pegderby/web/core/dom"
	"pegderby/web/core/flow"
	"pegderby/web/games/cardgame/betting"
	"pegderby/web/games/cardgame/cardtable"
	"pegderby/web/kit/view"
)

// raceView is the race as it is watched: the board with its call and its show, the pot and the seats.
type raceView struct {
	*cardtable.Table
	show       *show.Show
	counter    *betting.Counter
	commentary *commentary
	seats      *seats
}

func (k *Kind) newRaceView(night *cardgame.Night, cue func(before, after cardgame.Race) flow.Cue) *raceView {
	v := &raceView{counter: &betting.Counter{}}
	v.show = v.newShow(k.app)
	v.Table = cardtable.New(tableview.New(k.app, flow.Staging[cardgame.Race]{
		Kind: k, Game: night, Cue: cue, Show: v.show, Conceal: cardgame.Race.SeenBy, Windows: v.counter.Windows(),
		Forced: func(cardgame.Race) (table.Action, bool) { return night.StandingPlay() },
	}), night)
	v.counter.Table, v.commentary = v.Table, &commentary{Table: v.Table, counter: v.counter}
	v.seats = &seats{v.Table, &hands{Table: v.Table, show: v.show, peeking: table.Nobody, drawn: kept[handLook]{}}, kept[seatLook]{}}
	return v
}

func (v *raceView) renderBoard(placard *dom.Node) *dom.Node {
	app, shown := v.App, v.Shown()
	fees := shown.Rules.Fees
	board := pegboard.Board{
		Field: shown.Field, Lines: fees.Lines, Fees: fees.Amounts[:fees.Lines],
		Starred: shown.JackpotHorse, Betting: v.counter.OnBoard(), Signs: v.show.Signs(),
		Call: v.show.Call(), Count: v.Count(), Placard: placard,
	}
	if outlook, shown := v.Outlook(); shown {
		board.Chances = &outlook.Win
	}
	return board.Render(app)
}

func (v *raceView) renderPot() *dom.Node {
	app, shown := v.App, v.Shown()
	rule := app.Say("pot.split")
	if shown.Rules.Payout == house.Quarters {
		rule = app.Say("pot.quarter", shown.Quarter())
	}
	pot := dom.New("section.pot.well",
		tableview.Spot(dom.New(".pot-chips"), scene.Pot),
		dom.New(".pot-words", dom.New("h2").Text(app.Say("account.pot")), v.figure(ledger.Pot), view.Fitted("p.label", rule)),
	).Label(app.Say("account.pot"))
	if shown.Rules.Jackpot == house.NoJackpot && shown.Balances.Jackpot == 0 {
		return pot
	}
	jackpot := dom.New(".jackpot", tableview.Spot(dom.New(".jackpot-chips"), scene.Jackpot), dom.New("h2").Text(app.Say("account.jackpot")), v.figure(ledger.Jackpot))
	if horse := shown.JackpotHorse; horse != 0 {
		jackpot.Add(view.Spoken(app.Say("pot.jackpot.on")), pegboard.Tag(horse).Class("out", shown.Field.IsScratched(horse)))
	}
	return pot.Add(jackpot).Class("with-jackpot", true)
}

// figure shows a pool, counting towards its new amount as the chips land.
func (v *raceView) figure(pool ledger.Account) *dom.Node {
	amount := v.Shown().Balances.Of(pool)
	staged, picture := v.Staged()
	if payment, paying := picture.Motion.(scene.Payment); paying {
		firstLands := firstLanding(payment)
		if progress := v.Progress(); progress > firstLands {
			chips := float64((staged.Balances.Of(pool) - amount) / ledger.Chip)
			amount += ledger.Amount(chips*(progress-firstLands)/(1-firstLands)) * ledger.Chip
		}
	}
	text := v.App.Amount(amount)
	return view.Fitted("p.figure", text).Keyed(text)
}
