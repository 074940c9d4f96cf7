package littlehorses

import (
	"slices"
	"strconv"
	"strings"

	"pegderby/engine/core/option"
)

// Options gives the rules their public names.
var Options = option.List[Rules]{
	option.Count("horses", func(r *Rules) *int { return &r.Horses }, 1, mostHorses),
	option.Count("dice", func(r *Rules) *int { return &r.Dice }, 1, mostDice),
	option.Choice("blocked", func(r *Rules) *Blocked { return &r.Blocked }, Wait, Bounce, Pass),
	option.Choice("stairs", func(r *Rules) *Stairs { return &r.Stairs }, Count, Numbered),
	option.Choice("win", func(r *Rules) *Win { return &r.Win }, All, First).When(func(r Rules) bool { return r.Horses > 1 || r.Teams }),
	{
		Name:   "tries",
		Values: []string{"1", "3"},
		Get:    func(r *Rules) string { return strconv.Itoa(r.Tries) },
		Set: func(r *Rules, typed string) error {
			tries, _ := strconv.Atoi(strings.TrimSpace(typed))
			if tries != 1 && tries != 3 {
				return option.NotOneOf(typed, "1", "3")
			}
			r.Tries = tries
			return nil
		},
	},
	{
		Name:   "first",
		Values: openers,
		Get: func(r *Rules) string {
			if r.Opener == 0 {
				return openers[0]
			}
			return strconv.Itoa(r.Opener - 1)
		},
		Set: func(r *Rules, typed string) error { return pick(&r.Opener, typed, openers...) },
	},
	either("six", func(r *Rules) *bool { return &r.SixAlways }, "played", "always"),
	either("three-sixes", func(r *Rules) *bool { return &r.ThreeSixes }, option.Off, "forfeit"),
	option.Switch("bonus", func(r *Rules) *bool { return &r.Bonus }),
	either("safe", func(r *Rules) *bool { return &r.SafeStarts }, option.Off, "starts"),
	option.Switch("teams", func(r *Rules) *bool { return &r.Teams }),
}

var openers = []string{"high-roll", "0", "1", "2", "3"}

// either is a switch whose two positions have words of their own.
func either(name string, field func(*Rules) *bool, off, on string) option.Option[Rules] {
	return option.Option[Rules]{
		Name: name, Values: []string{off, on},
		Get: func(r *Rules) string {
			if *field(r) {
				return on
			}
			return off
		},
		Set: func(r *Rules, typed string) error {
			var place int
			err := pick(&place, typed, off, on)
			if err == nil {
				*field(r) = place == 1
			}
			return err
		},
	}
}

// pick sets place to that of the typed word in a list.
func pick(place *int, typed string, words ...string) error {
	found := slices.Index(words, strings.ToLower(strings.TrimSpace(typed)))
	if found < 0 {
		return option.NotOneOf(typed, words...)
	}
	*place = found
	return nil
}

// Settings writes out the six options that every game states, and any other that is not at its default.
func (r Rules) Settings() []option.Setting {
	const alwaysStated = 6
	return append(Options[:alwaysStated].Settings(r), Options[alwaysStated:].Changes(Standard(), r)...)
}
