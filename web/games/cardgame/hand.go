package cardgame

import (
	"slices"
	"strconv"
	"strings"

	"pegderby/engine/core/cards"
	"pegderby/engine/core/table"
	"pegderby/engine/games/cardgame"
	"pegderby/engine/games/cardgame/house"
	"pegderby/engine/track/race"
	"pegderby/web/board/layout"
	"pegderby/web/board/pegboard"
	"pegderby/web/board/show"
	"pegderby/web/core/dom"
	"pegderby/web/games/cardgame/cardtable"
	"pegderby/web/kit/view"
)

// hands draws each seat's cards.
type hands struct {
	*cardtable.Table
	show *show.Show
	// peeking is the seat whose hidden hand is being held, or table.Nobody.
	peeking int
	drawn   kept[handLook]
	// found is the race as it was when its save was opened. Its cards are not dealt again, which would be a third of the work of showing them.
	found cardgame.Race
}

// sortOut returns those cards of a hand that are face up, and how many are not.
func sortOut(hand []cards.Card) (faces []cards.Card, backs int) {
	backs = cards.Count(hand, cards.FaceDown.Rank())
	return hand[:len(hand)-backs], backs
}

// handLook is all that the rendering of a seat's hand depends on.
type handLook struct {
	// faces has a character for each card.
	faces, name, language string
	backs                 int
	scratched, closing    [race.Last + 1]bool
	peekable              bool
}

func (h *hands) renderHand(shown cardgame.Race, seat int) *dom.Node {
	if shown.Phase <= cardgame.FindingDealer {
		return h.renderBidForDeal(seat)
	}
	if shown.Rules.Table != house.OnScreen {
		return nil
	}
	faces, backs := sortOut(shown.Seats[seat].Hand)
	look := handLook{name: h.Name(seat), language: h.App.Language, backs: backs, peekable: shown.Concealed && !h.Player(seat).IsComputer()}
	for _, card := range faces {
		look.faces += string(rune(card))
		look.scratched[race.OnCard(card)] = shown.Field.IsScratched(race.OnCard(card))
		look.closing[race.OnCard(card)] = h.show.IsClosing(race.OnCard(card))
	}
	return h.drawn.render(seat, look, h.renderCards)
}

// renderCards holds the cards and also their summary. The style sheet shows whichever fits.
func (h *hands) renderCards(seat int, look handLook) *dom.Node {
	app := h.App
	faces, backs := sortOut(h.SeenBy(h.peeking).Seats[seat].Hand)
	spread, reading := h.renderSpread(faces, backs)
	if h.found.Opening == h.Shown().Opening {
		for place, card := range faces {
			spread.Children[place].Class("found", slices.Contains(h.found.Seats[seat].Hand, card))
		}
	}
	hand := dom.New(".hand", spread.Decorative(), h.renderLive(faces, backs).Decorative())
	if look.peekable && len(faces)+backs > 0 {
		// The button lies over the cards, so that the finger stays on it as they turn.
		return hand.Add(dom.New("button.peek").Set("type", "button").Label(app.Say("seat.peek", look.name, strings.Join(reading, ", "))).
			Do(dom.Press, func() { h.peeking = seat }).Do(dom.Release, func() { h.peeking = table.Nobody }))
	}
	if backs > 0 || len(faces) == 0 {
		reading = append(reading, app.Say("seat.hidden", backs))
	}
	whole := view.Button("whole-hand", func() { h.openHand(seat) }).Label(app.Say("hand.open", look.name))
	return hand.Add(dom.New("span.spoken").Set("role", "img").Label(strings.Join(reading, ", ")), dom.If(len(faces) > 0, whole))
}

// renderSpread lays cards side by side, and names those that are face up.
func (h *hands) renderSpread(faces []cards.Card, backs int) (spread *dom.Node, names []string) {
	spread = dom.New(".spread").SetInt("--held", len(faces)+backs)
	for place, card := range faces {
		name, scratched := cardtable.CardName(h.App, card), h.Shown().Field.IsScratched(race.OnCard(card))
		if scratched {
			name = h.App.Say("card.scratched", name)
		}
		names = append(names, name)
		face := cardtable.SmallCard(h.App, card, scratched).SetInt("--place", place+1).Class("closing", h.show.IsClosing(race.OnCard(card)))
		if place > 0 && faces[place-1] == card {
			face.Keyed("twin of " + strconv.Itoa(int(card))) // from the second deck
		}
		spread.Add(face)
	}
	// The backs come after the faces, since their places among them would tell.
	for range backs {
		spread.Add(cardtable.CardBack())
	}
	return spread, names
}

// liveHoldings sums a hand up as the horses that are still running, each with how many of its cards are held.
func (h *hands) liveHoldings(faces []cards.Card, backs int) (holds []layout.Holding) {
	add := func(mark *dom.Node, count int) {
		if count > 0 {
			holds = append(holds, layout.Holding{Mark: mark, Count: count})
		}
	}
	for horse := range race.Horses() {
		if !h.Shown().Field.IsScratched(horse) {
			add(pegboard.Tag(horse).Class("closing", h.show.IsClosing(horse)), cards.Count(faces, cards.Rank(horse)))
		}
	}
	for _, rank := range []cards.Rank{cards.King, cards.Ace, cards.Joker} {
		add(dom.New("span.tag.special").Text(cardtable.Corner(h.App, rank)), cards.Count(faces, rank))
	}
	add(dom.New("span.tag.face-down"), backs)
	return holds
}

func (h *hands) renderLive(faces []cards.Card, backs int) *dom.Node {
	live := dom.New(".live-horses")
	for _, held := range h.liveHoldings(faces, backs) {
		live.Add(dom.New("span.holding", held.Mark, dom.If(held.Count > 1, dom.New("b").Text("×"+strconv.Itoa(held.Count)))))
	}
	if len(live.Children) == 0 && len(faces) > 0 {
		live.Add(dom.New("i").Text(h.App.Say("hand.all-out")))
	}
	return live
}

// openHand shows every card of a hand that the seat has room only to sum up.
func (h *hands) openHand(seat int) {
	app := h.App
	app.Open(func() *dom.Node {
		spread, names := h.renderSpread(sortOut(h.SeenBy(h.peeking).Seats[seat].Hand))
		spread.Class("laid-out", true).Set("role", "img").Label(strings.Join(names, ", "))
		return view.Sheet{Title: app.Say("hand.title", h.Name(seat)), Class: "narrow", Body: view.Nodes(spread, view.Note(app.Say("hint.crossed")))}.Render(app)
	})
}

func (h *hands) showHand(seat *layout.Seat, hand []cards.Card) {
	faces, backs := sortOut(hand)
	_, names := h.renderSpread(faces, 0)
	if backs > 0 {
		names = append(names, h.App.Say("seat.hidden", backs))
	}
	seat.Holds, seat.Note, seat.Reading = h.liveHoldings(faces, backs), h.App.Say("hand.all-out"), strings.Join(names, ", ")
	if seat.Secret && seat.Player.IsComputer() {
		return
	}
	seat.Hand = func() *dom.Node {
		spread, names := h.renderSpread(h.SeenBy(seat.Number).Seats[seat.Number].Hand, 0)
		return dom.New(".open-hand", spread.Children...).Set("role", "img").Label(strings.Join(names, ", "))
	}
}

// renderBidForDeal shows a player's roll or cards in the search for the first dealer.
func (h *hands) renderBidForDeal(seat int) *dom.Node {
	shown, bid := h.Shown(), dom.New(".bid").Decorative()
	if total := shown.Seats[seat].DealerRoll; total > 0 {
		return bid.Add(dom.New("b.high-roll").Text(strconv.Itoa(total)))
	}
	var last *dom.Node
	for _, event := range shown.Events {
		if event.Kind == cardgame.DealerCardShown && event.Seat == seat {
			last = cardtable.SmallCard(h.App, event.Card, false).Class("queen", race.OnCard(event.Card) == race.Last)
		}
	}
	return bid.Add(last)
}
