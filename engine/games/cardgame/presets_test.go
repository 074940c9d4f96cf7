package cardgame_test

import (
	"errors"
	"strings"
	"testing"

	"pegderby/engine/core/option"
	"pegderby/engine/core/refusal"
	"pegderby/engine/games/cardgame/house"
)

const presetTable = `
option       open-hands family    race-day        jackpot     high-stakes bankroll
track        brisk      balanced  wooden-16       brisk       brisk       wooden-17
stack        100        100       100             share       share       10
between      reset      carry     carry           reset       reset       carry
ante         1          0         0               2           2           0
fees         1/2/3/4    1/2/3/4   1/2/3/4         1/2/3/4     1/2/3/4     0.25/0.5/0.75/1
first-dealer chosen     high-roll chosen          first-queen first-queen first-queen
deal         all        even      all             all         all         all
hands        open       open      until-scratched open        open        open
scratch-by   players    players   players         cards       dealer      dealer
repeat       pay        reroll    reroll          reroll      reroll      reroll
card-charge  line       line      base            none        line        line
first-roller next       left      left            left        left        left
no-live-card plays      plays     plays           sits-out    sits-out    sits-out
short        negative   all-in    negative        out         out         negative
fold         off        off       off             off         off         on
payout       quarters   split     split           split       split       split
unit         0.01       1         1               1           1           0.01
jackpot      off        off       off             card        off         off
length       open       5         open            open        open        open`

const everyPreset = "reentry=on dealer=last holdings=fresh rebuys=none remainder=carry unclaimed=carry jockey=0 " +
	"table=screen decks=1 places=1 losers=0 prompts=off draft=0 kings=off aces=off jokers=off advantage=off market=off bets=off"

func TestPresets(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(presetTable), "\n")
	for column, name := range strings.Fields(rows[0])[1:] {
		settings := settingsOf(everyPreset)
		for _, row := range rows[1:] {
			cells := strings.Fields(row)
			settings = append(settings, option.Setting{Name: cells[0], Value: cells[column+1]})
		}
		rules, err := house.NewRules(name, settings...)
		if err != nil || len(settings) != len(house.Options) || len(rules.Changes()) > 0 {
			t.Errorf("%s differs from its %d settings in %v (%v)", name, len(settings), rules.Changes(), err)
		}
	}
}

func TestStrategyIsFamilyWithChoices(t *testing.T) {
	want, _ := house.NewRules("family", settingsOf("track=brisk draft=2 kings=on aces=on jokers=on advantage=on bets=twice length=3")...)
	got, err := house.NewRules("strategy")
	if changes := house.Options.Changes(want, got); err != nil || len(changes) > 0 {
		t.Errorf("it differs in %v (%v)", changes, err)
	}
}

func TestValuesAsPeopleTypeThem(t *testing.T) {
	for name, spellings := range map[string]map[string]string{
		"fees": {
			"1/2/3/4": "1/2/3/4", " 1 2 3 4 ": "1/2/3/4", "1,2,3,4": "1/2/3/4", "1, 2": "1/2", "1;2": "1/2", "1-2-3-4": "1/2/3/4",
			"0,25 0,5": "0.25/0.5", "0,25, 0,5": "0.25/0.5", "0.25,0.5": "0.25/0.5", "0,5": "0.5", "None": "none", "": "none",
		},
		"rebuys": {"2x50": "2x50", " 2 × 0,5": "2x0.5", "0": "none", "0x50": "none"},
		"length": {"5": "5", "Open": "open", "22:30": "22:30", "9:05": "09:05", "22h": "22:00", "10:30 PM": "22:30", "11pm": "23:00"},
		"stack":  {"Share": "share", "1 000": "1000"},
		"unit":   {"0,01": "0.01", "1.00": "1"},
		"fold":   {"yes": "on", "No": "off"},
	} {
		each, _ := house.Options.Find(name)
		for typed, want := range spellings {
			rules, err := house.NewRules(house.DefaultPreset, option.Setting{Name: name, Value: typed})
			if got := each.Get(&rules); err != nil || got != want {
				t.Errorf("%s=%q gives %s (%v), want %s", name, typed, got, err, want)
			}
		}
	}
}

func TestBadRulesNameTheOptionAndTheCause(t *testing.T) {
	for settings, want := range map[string]string{
		"fees=1/2/3/4/5":                 "fees fees.count",
		"fees=1/x":                       "fees amount.unreadable",
		"fees=1/-2":                      "fees amount.negative",
		"fees=1,000":                     "fees amount.ambiguous",
		"rebuys=50":                      "rebuys rebuys.form",
		"rebuys=21x5":                    "rebuys option.count",
		"rebuys=2x0":                     "rebuys rebuys.empty",
		"length=0":                       "length length.form",
		"length=25:00":                   "length length.form",
		"unit=0.5":                       "unit option.choice",
		"table=cards hands=until-finish": "hands table.hands",
		"table=cards losers=1":           "losers table.hands",
		"table=banker kings=on":          "kings table.hands",
		"table=banker places=2":          "places table.pegs",
		"table=wood":                     "table option.choice",
		"draft=5":                        "draft option.count",
		"short=out stack=0":              "stack stack.empty",
		"short=out stack=2 ante=2":       "ante ante.out",
		"short=frozen stack=2 ante=3":    "ante ante.frozen",
		"kings=on fees=none":             "fees fees.needed",
		"short=out stack=share ante=50":  "ante ante.out",
	} {
		rules, err := house.NewRules(house.DefaultPreset, settingsOf(settings)...)
		if err == nil {
			err = rules.Check(4)
		}
		var blamed *option.Error
		var cause *refusal.Error
		if !errors.As(err, &blamed) || !errors.As(err, &cause) || blamed.Option+" "+cause.Code != want {
			t.Errorf("%s: got %v, want %s", settings, err, want)
		}
	}
}
