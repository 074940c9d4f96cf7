package house

import (
	"strconv"

	"pegderby/engine/core/cards"
	"pegderby/engine/core/ledger"
	"pegderby/engine/core/option"
	"pegderby/engine/core/refusal"
	"pegderby/engine/track/race"
)

// The size of the table, with one deck.
const (
	FewestPlayers = 2
	MostPlayers   = 16
)

const mostDrafted = 4

// Options is every house rule under its public name.
var Options = option.List[Rules]{
	option.Typed("track", func(r *Rules) *race.Track { return &r.Track }, race.ParseTrack).When(Rules.SeesThePegs),
	tableOption(),
	option.Typed("stack", func(r *Rules) *Stack { return &r.Stack }, parseStack),
	option.Choice("between", func(r *Rules) *Between { return &r.Between }, ResetStacks, CarryStacks),
	option.Typed("ante", func(r *Rules) *ledger.Amount { return &r.Ante }, ledger.ParseAmount),
	option.Switch("reentry", func(r *Rules) *bool { return &r.Reentry }).
		When(func(r Rules) bool { return r.Ante > 0 }),
	option.Typed("fees", func(r *Rules) *Fees { return &r.Fees }, parseFees),

	option.Choice("first-dealer", func(r *Rules) *FirstDealer { return &r.FirstDealer }, Chosen, HighRoll, FirstQueen),
	option.Typed("dealer", func(r *Rules) *DealerSeat { return &r.Dealer }, parseDealerSeat).
		When(func(r Rules) bool { return r.FirstDealer == Chosen }),
	option.Choice("deal", func(r *Rules) *Deal { return &r.Deal }, DealAll, DealEven),
	countOption("decks", 2, func(r Rules) int { return r.CardsPerHorse() / cards.Suits }, func(r *Rules, decks int) { r.TwoDecks = decks == 2 }),
	option.Choice("holdings", func(r *Rules) *Holdings { return &r.Holdings }, FreshHands, KeptHands),
	option.Choice("hands", func(r *Rules) *Hands { return &r.Hands }, OpenHands, UntilScratched, UntilFinish),

	option.Choice("scratch-by", func(r *Rules) *ScratchBy { return &r.ScratchBy }, ByPlayers, ByDealer, ByCards).
		When(Rules.Scratches),
	option.Choice("repeat", func(r *Rules) *Repeat { return &r.Repeat }, RerollRepeat, PassRepeat, PayRepeat, SpendRepeat).
		When(func(r Rules) bool { return r.scratchesByDice() && r.Fees.Lines > 1 }),
	option.Choice("card-charge", func(r *Rules) *CardCharge { return &r.CardCharge }, ChargeLine, ChargeBase, ChargeNone).
		When(Rules.Scratches),
	option.Choice("first-roller", func(r *Rules) *FirstRoller { return &r.FirstRoller }, NextRoller, DealersLeft).
		When(func(r Rules) bool { return r.Scratches() && r.ScratchBy == ByPlayers }),
	option.Choice("no-live-card", func(r *Rules) *NoLiveCard { return &r.NoLiveCard }, PlaysOn, SitsOut).
		When(func(r Rules) bool { return r.Scratches() || r.Kings || r.Aces || r.Jokers }),

	option.Choice("short", func(r *Rules) *Short { return &r.Short }, GoNegative, AllIn, Excuse, Freeze, GoOut),
	option.Typed("rebuys", func(r *Rules) *Rebuys { return &r.Rebuys }, parseRebuys),
	option.Switch("fold", func(r *Rules) *bool { return &r.Fold }).When(Rules.Scratches),

	option.Choice("payout", func(r *Rules) *Payout { return &r.Payout }, Quarters, Split),
	unitOption(),
	option.Choice("remainder", func(r *Rules) *Remainder { return &r.Remainder }, CarryRemainder, ToWinners),
	option.Choice("unclaimed", func(r *Rules) *Unclaimed { return &r.Unclaimed }, CarryPot, RefundPot, ToPicks),
	countOption("places", len(placeParts), func(r Rules) int { return r.RunnersUp + 1 }, func(r *Rules, places int) { r.RunnersUp = places - 1 }),
	option.Typed("losers", func(r *Rules) *ledger.Amount { return &r.Losers }, ledger.ParseAmount),
	{Name: "jockey", Get: (*Rules).writeJockey, Set: (*Rules).readJockey},
	option.Choice("jackpot", func(r *Rules) *JackpotDraw { return &r.Jackpot }, NoJackpot, JackpotByRoll, JackpotByCard),

	option.Typed("length", func(r *Rules) *Length { return &r.Length }, parseLength),
	option.Switch("prompts", func(r *Rules) *bool { return &r.Prompts }).When(Rules.SeesThePegs),

	option.Count("draft", func(r *Rules) *int { return &r.Draft }, 0, mostDrafted),
	option.Switch("kings", func(r *Rules) *bool { return &r.Kings }),
	option.Switch("aces", func(r *Rules) *bool { return &r.Aces }),
	option.Switch("jokers", func(r *Rules) *bool { return &r.Jokers }),
	option.Switch("advantage", func(r *Rules) *bool { return &r.Advantage }),
	option.Switch("market", func(r *Rules) *bool { return &r.Market }),
	betsOption(),
}

// countOption counts from 1, for a field whose zero value has to mean one.
func countOption(name string, most int, get func(Rules) int, set func(*Rules, int)) option.Option[Rules] {
	count := option.Option[Rules]{Name: name, Get: func(r *Rules) string { return strconv.Itoa(get(*r)) }}
	for value := 1; value <= most; value++ {
		count.Values = append(count.Values, strconv.Itoa(value))
	}
	count.Set = func(r *Rules, typed string) error {
		value, err := option.ParseCount(typed, 1, most)
		if err == nil {
			set(r, value)
		}
		return err
	}
	return count
}

func (r Rules) writeJockey() string {
	if r.JockeyTakesAntes {
		return "antes"
	}
	return r.Jockey.String()
}

func (r *Rules) readJockey(typed string) error {
	if isWord(typed, "antes", "ante") {
		r.Jockey, r.JockeyTakesAntes = 0, true
		return nil
	}
	amount, err := ledger.ParseAmount(typed)
	if err == nil {
		r.Jockey, r.JockeyTakesAntes = amount, false
	}
	return err
}

func unitOption() option.Option[Rules] {
	values := []string{ledger.Chip.String(), ledger.Hundredth.String()}
	unit := option.Typed("unit", func(r *Rules) *ledger.Amount { return &r.Unit }, func(typed string) (ledger.Amount, error) {
		if amount, _ := ledger.ParseAmount(typed); amount == ledger.Chip || amount == ledger.Hundredth {
			return amount, nil
		}
		return 0, option.NotOneOf(typed, values...)
	})
	unit.Values = values
	return unit
}

// Check refuses a table of the wrong size, and rules under which this many
// players could not run a race. A fault in the rules is an *option.Error.
func (r Rules) Check(players int) error {
	if players > r.MostPlayers() && !r.TwoDecks {
		return refusal.New("players.count", "this game takes %d to %d players, not %d; decks=2 seats "+strconv.Itoa(MostWithTwoDecks), FewestPlayers, MostPlayers, players)
	}
	if players < FewestPlayers || players > r.MostPlayers() {
		return refusal.New("players.count", "this game takes %d to %d players, not %d", FewestPlayers, r.MostPlayers(), players)
	}
	if err := r.checkEquipment(); err != nil {
		return err
	}
	chips := r.Stack.For(players) + ledger.Amount(r.Rebuys.Count)*r.Rebuys.Size
	blame := func(name string, cause error) error { return &option.Error{Option: name, Cause: cause} }
	switch {
	case r.Short == GoOut && r.Stack.For(players) == 0:
		return blame("stack", refusal.New("stack.empty", "with no chips to start with, everyone would be out before the deal"))
	case r.Short == GoOut && r.Ante >= chips:
		return blame("ante", refusal.New("ante.out", "an ante of %v takes all of a player's %v chips, so everyone would be out before the deal", r.Ante, chips))
	case r.Short == Freeze && r.Ante > chips:
		return blame("ante", refusal.New("ante.frozen", "an ante of %v is more than a player's %v chips, so everyone would be frozen before the deal", r.Ante, chips))
	case (r.Kings || r.Aces) && r.Fees.Largest() == 0:
		return blame("fees", refusal.New("fees.needed", "kings and aces act on fees, and there are none"))
	}
	return nil
}
