package house

import (
	"cmp"

	"pegderby/engine/core/option"
)

// Betting says when the book takes bets.
type Betting string

const (
	NoBets     Betting = ""
	BetsAtGate Betting = "gate"
	// BetsTwice opens a second window once a horse is halfway.
	BetsTwice Betting = "twice"
)

// betsOption writes NoBets as off. It is the zero value, so that rules made before there were bets have none.
func betsOption() option.Option[Rules] {
	bets := option.Choice("bets", func(r *Rules) *Betting { return &r.Bets }, option.Off, BetsAtGate, BetsTwice)
	choose := bets.Set
	bets.Get = func(r *Rules) string { return cmp.Or(string(r.Bets), option.Off) }
	bets.Set = func(r *Rules, typed string) error {
		err := choose(r, typed)
		if r.Bets == option.Off {
			r.Bets = NoBets
		}
		return err
	}
	return bets
}

// TakesBets reports whether a race has any betting window.
func (r Rules) TakesBets() bool { return r.Bets != NoBets }

// PricesCountDiceAlone reports whether players can move horses in ways that the prices know nothing of.
func (r Rules) PricesCountDiceAlone() bool { return r.changesTheOdds() }
