package ownerscup

import (
	settings "pegderby/engine/core/option"
	"strconv"
	"strings"
)

// The lengths of a game.
const (
	// OneRace is the long race, which has no slipstream and no odds.
	OneRace = 1
	// ThreeHeats is three short races, of which the last is the final.
	ThreeHeats = 3
)

// Rules is what the players may choose before a game.
type Rules struct{ Heats int }

// Default is the rules of a new game.
var Default = Rules{Heats: ThreeHeats}

// Options gives the rules their public names.
var Options = settings.List[Rules]{
	{Name: "heats", Values: []string{"3", "1"}, Get: func(r *Rules) string { return strconv.Itoa(r.Heats) }, Set: setHeats},
}

func setHeats(r *Rules, typed string) error {
	heats, _ := strconv.Atoi(strings.TrimSpace(typed))
	if heats != ThreeHeats && heats != OneRace {
		return settings.NotOneOf(typed, "3", "1")
	}
	r.Heats = heats
	return nil
}
