package house

import (
	"slices"
	"strings"
	"sync"

	"pegderby/engine/core/ledger"
	"pegderby/engine/core/option"
	"pegderby/engine/track/race"
)

// DefaultPreset is played unless another is asked for.
const DefaultPreset = "open-hands"

// StrategyPreset is the one in which the players have choices to make.
const StrategyPreset = "strategy"

// Presets returns the ready-made rules, the default first.
func Presets() []Rules { return slices.Clone(presets()) }

var presets = sync.OnceValue(func() []Rules {
	openHands := Rules{
		Preset: DefaultPreset, Track: race.NamedTrack("brisk"),
		Stack: Stack{Amount: 100 * ledger.Chip}, Between: ResetStacks,
		Ante: ledger.Chip, Reentry: true, Fees: RisingFees(ledger.Chip, race.MostLines),
		FirstDealer: Chosen, Dealer: LastSeat, Deal: DealAll, Holdings: FreshHands, Hands: OpenHands,
		ScratchBy: ByPlayers, Repeat: PayRepeat, CardCharge: ChargeLine, FirstRoller: NextRoller, NoLiveCard: PlaysOn,
		Short: GoNegative, Payout: Quarters, Unit: ledger.Hundredth,
		Remainder: CarryRemainder, Unclaimed: CarryPot, Jackpot: NoJackpot,
	}

	// The others agree on these.
	common := openHands
	common.Repeat, common.FirstRoller, common.Payout, common.Unit = RerollRepeat, DealersLeft, Split, ledger.Chip

	family := common
	family.Preset, family.Track = "family", race.NamedTrack("balanced")
	family.Between, family.Ante = CarryStacks, 0
	family.FirstDealer, family.Deal, family.Short, family.Length = HighRoll, DealEven, AllIn, Length{Races: 5}

	raceDay := common
	raceDay.Preset, raceDay.Track = "race-day", race.NamedTrack("wooden-16")
	raceDay.Between, raceDay.Ante = CarryStacks, 0
	raceDay.Hands, raceDay.CardCharge = UntilScratched, ChargeBase

	highStakes := common
	highStakes.Preset, highStakes.Stack, highStakes.Ante = "high-stakes", Stack{Share: true}, 2*ledger.Chip
	highStakes.FirstDealer, highStakes.ScratchBy, highStakes.NoLiveCard, highStakes.Short = FirstQueen, ByDealer, SitsOut, GoOut

	jackpot := highStakes
	jackpot.Preset, jackpot.ScratchBy, jackpot.CardCharge, jackpot.Jackpot = "jackpot", ByCards, ChargeNone, JackpotByCard

	bankroll := highStakes
	bankroll.Preset, bankroll.Track = "bankroll", race.NamedTrack("wooden-17")
	bankroll.Stack, bankroll.Between = Stack{Amount: 10 * ledger.Chip}, CarryStacks
	bankroll.Ante, bankroll.Fees = 0, RisingFees(ledger.Chip/4, race.MostLines)
	bankroll.Short, bankroll.Fold, bankroll.Unit = GoNegative, true, ledger.Hundredth

	strategy := family
	strategy.Preset, strategy.Track, strategy.Length = StrategyPreset, race.NamedTrack("brisk"), Length{Races: 3}
	strategy.Draft, strategy.Kings, strategy.Aces, strategy.Jokers, strategy.Advantage, strategy.Bets = 2, true, true, true, true, BetsTwice

	return []Rules{openHands, family, jackpot, raceDay, highStakes, bankroll, strategy}
})

// NewRules returns a preset with some options changed.
func NewRules(preset string, settings ...option.Setting) (Rules, error) {
	var names []string
	for _, rules := range presets() {
		if isWord(preset, rules.Preset) {
			return Options.With(rules, settings...)
		}
		names = append(names, rules.Preset)
	}
	return Rules{}, &option.Error{Option: "preset", Cause: option.NotOneOf(strings.TrimSpace(preset), names...)}
}

// Changes returns the options in which the rules differ from their preset.
func (r Rules) Changes() []option.Setting {
	preset, _ := NewRules(r.Preset)
	return Options.Changes(preset, r)
}
