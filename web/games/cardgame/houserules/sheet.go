package houserules

import (
	"strconv"

	"pegderby/engine/core/cards"
	"pegderby/engine/core/option"
	"pegderby/engine/games/cardgame/house"
	"pegderby/web/board/pegboard"
	"pegderby/web/core/dom"
	"pegderby/web/core/flow"
	"pegderby/web/core/words"
	"pegderby/web/games/cardgame/cardtable"
	"pegderby/web/kit/view"
	"pegderby/web/parts/howto"
)

// sheetParts lists, in the order of play, the options that each part of the
// rules sheet speaks of. A name that is no option is a sentence that always holds.
var sheetParts = []struct {
	name      string
	sentences []string
}{
	{"start", []string{"table", "stack", "between", "ante", "reentry", "first-dealer", "jackpot", "decks", "draft", "deal", "holdings", "hands"}},
	{"scratch", []string{"fees", "scratch-by", "card-charge", "repeat", "market", "no-live-card"}},
	{"race", []string{"bets", "first-roller", "moving", "track", "rolling-scratched", "fold", "kings", "aces", "jokers", "advantage", "prompts"}},
	{"payout", []string{"losers", "jockey", "jackpot-cut", "places", "payout", "unit", "remainder", "unclaimed", "prices"}},
	{"short", []string{"rebuys", "short", "void"}},
	{"night", []string{"length", "standings", "closing"}},
}

// Explain shows How to play: the game in brief, then the rules in force. The action, if any, is one more button.
func Explain(app *flow.App, rules house.Rules, players int, action *dom.Node) {
	card := cardtable.BigCard(app, cards.OfRank(cards.Rank(howto.Example))[1])
	sheet := howto.Sheet{
		Title: app.Say("sheet.title", title(app, rules)),
		Steps: [3]howto.Step{
			howto.Rolling(app.Rich("howto.dice")),
			howto.Show(app.Rich("howto.cards.hand"), card, howto.Then(), howto.Running(howto.Example)),
			howto.Show(app.Rich("howto.cards.pot"), howto.Winning(howto.Example), howto.Then(), howto.Chips(6)),
		},
		Action: action,
		End:    view.Nodes(view.Note(app.Say("sheet.small-print"))),
	}
	for _, part := range sheetParts {
		var sentences []words.Phrase
		for _, name := range part.sentences {
			sentences = append(sentences, ruleSentence(app, rules, players, name))
		}
		sheet.Parts = append(sheet.Parts, howto.Part(app.Say("sheet."+part.name), sentences...))
	}
	sheet.Open(app)
}

// ruleSentence words one rule, or returns nil where there is nothing to say.
func ruleSentence(app *flow.App, rules house.Rules, players int, name string) words.Phrase {
	key := "rule." + name
	when := func(holds bool, suffix string, values ...any) words.Phrase {
		if !holds {
			return nil
		}
		return app.Rich(key+suffix, values...)
	}
	switch name {
	case "stack":
		return when(true, "."+stackKind(draft{Rules: rules}), rules.Stack.For(players), house.SharedChips)
	case "ante":
		return when(rules.Ante > 0, "", rules.Ante)
	case "jockey":
		if rules.JockeyTakesAntes {
			return when(true, ".antes")
		}
		return when(rules.Jockey > 0, "", rules.Jockey)
	case "table":
		return when(rules.Table != house.OnScreen, "."+rules.Table.String())
	case "hands", "holdings":
		if rules.Table != house.OnScreen {
			return nil
		}
	case "losers":
		return when(rules.Losers > 0, "", rules.Losers)
	case "decks":
		return when(rules.TwoDecks, "")
	case "places":
		return when(rules.RunnersUp > 0, "."+strconv.Itoa(rules.RunnersUp+1))
	case "payout":
		return when(true, "."+PayoutKind(rules))
	case "prices":
		return when(rules.TakesBets(), "")
	case "draft":
		return when(rules.Draft > 0, "", rules.Draft)
	case "rebuys":
		return when(rules.Rebuys.Count > 0, "", rules.Rebuys.Count, rules.Rebuys.Size)
	case "track":
		return when(rules.Table != house.RealBoard, "", rules.Track.Lengths(", "), pegboard.TrackName(app, rules.Track))
	case "fees":
		var fees []string
		for _, fee := range rules.Fees.Amounts[:rules.Fees.Lines] {
			fees = append(fees, app.Amount(fee))
		}
		return when(true, "."+strconv.FormatBool(len(fees) > 0), len(fees), app.And(fees))
	case "length":
		return when(true, "."+lengthKind(draft{Rules: rules}), rules.Length.Races, rules.Length.String())
	case "rolling-scratched":
		return when(rules.Fees.Lines > 0, "")
	case "jackpot-cut":
		return when(rules.Jackpot != house.NoJackpot, "")
	case "void":
		return when(rules.Short == house.GoOut || rules.NoLiveCard == house.SitsOut, "")
	case "first-roller":
		if opt, _ := house.Options.Find(name); !opt.Applies(rules) {
			return when(true, "."+string(house.DealersLeft))
		}
	case "prompts":
		return when(rules.Prompts && app.Allows(flow.Prompts), "."+option.On)
	}
	opt, isOption := house.Options.Find(name)
	if !isOption {
		return app.Rich(key)
	}
	value := opt.Get(&rules)
	return when(opt.Applies(rules) && (value != option.Off || app.Has(key+"."+value)), "."+value, rules.FoldThreshold(), rules.Fees.Amounts[0])
}

// PayoutKind names how a horse's cards are paid, for the catalogues.
func PayoutKind(rules house.Rules) string {
	kind := string(rules.Payout)
	if rules.Payout == house.Quarters && rules.TwoDecks {
		kind = "eighths"
	}
	if rules.RunnersUp > 0 {
		kind += ".places"
	}
	return kind
}
