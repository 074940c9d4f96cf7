package show

import (
	"strconv"
	"unicode/utf8"

	"pegderby/engine/track/race"
	"pegderby/web/board/pegboard"
	"pegderby/web/core/dom"
	"pegderby/web/core/flow"
	"pegderby/web/core/words"
	"pegderby/web/kit/view"
)

// signs is one rendering of what lies over the lanes.
type signs struct {
	app     *flow.App
	race    Race
	closing []race.Horse
	backers []pegboard.Backer
	stake   words.Phrase
	// news is for a screen reader.
	news           string
	dim            float64
	full, throwing bool
}

// space is how many lines of names a sign holds, and how many letters on each.
type space struct{ lines, letters int }

// cardSizes has, by the number of cards, each one's share of the lanes' height and its room.
// With more horses than this at match point, each has only a strip in its lane.
var cardSizes = [...]struct {
	height float64
	space
}{1: {0.3, space{3, 20}}, 2: {0.28, space{3, 20}}, 3: {0.2, space{2, 22}}, 4: {0.15, space{2, 22}}}

var plateRoom = space{2, 32}

// laneLetters is what a strip of a lane's whole length would hold. On a flat table it holds half, since it is there twice.
const laneLetters = 70.0

// roomBehind is the share of its lane that is clear behind a horse.
func (r Runner) roomBehind() float64 {
	const horse = 0.08
	return float64(r.At)/float64(r.Length) - horse
}

// stripShare is how much of its lane a horse's strip may take without covering it: behind it, or ahead of one at the gate.
func (r Runner) stripShare() float64 {
	const ahead, most = 0.5, 0.6
	if r.At == 0 {
		return ahead
	}
	return min(most, r.roomBehind())
}

// cardRoom is the share of the lanes that is clear behind all the horses at match point. There is none if one is in the gate.
func (s signs) cardRoom() float64 {
	room := 1.0
	for _, horse := range s.closing {
		room = min(room, s.race.Runners[s.race.row(horse)].roomBehind())
	}
	return room
}

func (s signs) render() *dom.Node {
	lanes, carded := dom.New(".match-lanes").SetInt("--rows", len(s.race.Runners)), s.full && len(s.closing) < len(cardSizes) && s.cardRoom() > 0
	root := dom.New(".match-point", dom.New(".match-veil").Set("--dim", decimal(s.dim)), view.Spoken(s.news).Set("role", "status"), lanes)
	if len(s.closing) == 0 {
		return root
	}
	letters := laneLetters
	if s.app.Layout() == flow.Flat {
		letters /= 2
	}
	for _, horse := range s.closing {
		// No card reaches as low as the last lanes, since Roll is there.
		low := s.race.row(horse) >= len(s.race.Runners)*3/4
		if lanes.Add(s.inLane(dom.New(".match-total", pegboard.Tag(horse)), horse).Class("low", low).Decorative()); !carded {
			share := s.race.Runners[s.race.row(horse)].stripShare()
			lanes.Add(s.renderSign(".match-strip", horse, space{1, int(share * letters)}).Set("--share", decimal(share)))
		}
	}
	if carded {
		root.Add(s.renderCards())
	}
	return root.Class("throwing", s.throwing)
}

func (s signs) renderCards() *dom.Node {
	count, size := len(s.closing), cardSizes[len(s.closing)]
	cards := dom.New(".match-cards", dom.If(s.stake != nil, view.Rich("p.match-stake", s.stake).Decorative()))
	for i, centre := range spread(s.centres(), size.height) {
		cards.Add(s.renderSign(".match-card", s.closing[i], size.space).SetInt("--place", i).Set("--centre", decimal(centre)))
	}
	return cards.SetInt("--signs", count).SetInt("data-signs", count).Set("--height", decimal(size.height)).Set("--room", decimal(s.cardRoom()))
}

func (s signs) inLane(node *dom.Node, horse race.Horse) *dom.Node {
	row := s.race.row(horse)
	return node.SetInt("--row", row).Class("ahead", s.race.Runners[row].At == 0).Keyed(strconv.Itoa(int(horse)))
}

// centres returns the middle of each closing horse's lane, as a share of the lanes' height.
func (s signs) centres() (centres []float64) {
	for _, horse := range s.closing {
		centres = append(centres, (float64(s.race.row(horse))+0.5)/float64(len(s.race.Runners)))
	}
	return centres
}

// spread moves places, which are in order, until they are a gap apart. Each of two that are too close gives way by half.
func spread(places []float64, gap float64) []float64 {
	spread := make([]float64, len(places))
	for i := range places {
		lowest, highest := places[i], places[i]
		for other, place := range places {
			if wanted := place + gap*float64(i-other); other < i {
				highest = max(highest, wanted)
			} else {
				lowest = min(lowest, wanted)
			}
		}
		spread[i] = (lowest + highest) / 2
	}
	return spread
}

// renderSign says whom a horse would win for. On a flat table it says so to both sides.
func (s signs) renderSign(class string, horse race.Horse, room space) *dom.Node {
	backers := pegboard.BackersOf(horse, s.backers)
	face := func() *dom.Node {
		words := dom.New(".match-words", dom.New("i").Text(" "+s.app.Say("match.wins.for")+" "), renderBackers(s.app, backers, room))
		if len(backers) == 0 {
			words = dom.New(".match-words", dom.New("i").Text(" "+s.app.Say("match.wins")+" "), dom.New("span.match-horse").Text(pegboard.Name(s.app, horse)))
		}
		return dom.New(".match-face", dom.New(".wins-for.paper", pegboard.Tag(horse), words)).Class("few", len(backers) <= 2)
	}
	sign := dom.New(class, face())
	if s.app.Layout() == flow.Flat {
		sign.Add(face().Class("far", true).Decorative())
	}
	return s.inLane(sign, horse)
}

// named returns how many backers there is room to name, which is at least one, with a count of any others after them.
func (r space) named(backers []pegboard.Backer) (named int) {
	const badgeAndGap, cardCount, othersCount = 4, 2, 7
	line, used := 1, 0
	for i, backer := range backers {
		letters := utf8.RuneCountInString(backer.Name) + badgeAndGap
		if backer.Cards > 1 {
			letters += cardCount
		}
		if used += letters; used > r.letters && i > 0 {
			line, used = line+1, letters
		}
		if i == 0 || line < r.lines || line == r.lines && (i == len(backers)-1 || used+othersCount <= r.letters) {
			named = i + 1
		}
	}
	return named
}

// renderBackers names as many as there is room for, and counts the rest.
// The style sheet shows the first alone on a small sign, so the rest are counted for that too.
func renderBackers(app *flow.App, backers []pegboard.Backer, room space) *dom.Node {
	list, named := dom.New("span.match-backers"), room.named(backers)
	for _, backer := range backers[:named] {
		list.Add(dom.New("span.match-backer", backer.Badge, view.Name(backer.Name), dom.If(backer.Cards > 1, dom.New("small").Text("×"+strconv.Itoa(backer.Cards)))), dom.Text(" "))
	}
	return list.Add(
		dom.If(len(backers) > named, dom.New("b.match-more").Text(app.Say("match.more", len(backers)-named))),
		dom.If(len(backers) > 1, dom.New("b.match-others").Text("+"+strconv.Itoa(len(backers)-1)).Decorative()),
	)
}

func decimal(number float64) string { return strconv.FormatFloat(number, 'f', 3, 64) }
