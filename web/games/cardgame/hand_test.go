package cardgame_test

import (
	"fmt"
	"strings"
	"testing"

	"pegderby/web/test/uitest"
)

func TestAHandIsSummedUpAsItsLiveHorses(t *testing.T) {
	page := start(t, threePlayers+"&decks=2")
	for page.Phase() == "scratch" {
		roll(page, 1)
	}
	live := liveRace(t, page)
	for seat, summary := range page.Find("live-horses") {
		held := map[string]int{}
		for _, card := range live.Hands[seat] {
			held[strings.NewReplacer("J", "11", "Q", "12").Replace(card[:len(card)-1])]++
		}
		for _, horse := range live.Scratched {
			delete(held, fmt.Sprint(horse))
		}
		want(t, "live horses", len(summary.Children), len(held))
		for _, holding := range summary.Children {
			horse := uitest.TextOf(holding.Children[0])
			said := strings.ReplaceAll(uitest.TextOf(holding), " ", "")
			want(t, "holding", said, strings.TrimSuffix(fmt.Sprintf("%s×%d", horse, held[horse]), "×1"))
		}
	}
	want(t, "summaries", len(page.Find("live-horses")), 3)
}

func TestCardsTurnOverWhenDealtAndNotWhenReopened(t *testing.T) {
	page := start(t, threePlayers)
	want(t, "cards that lie still in a new game", len(page.Find("found")), 0)
	page.Reload("")
	page.Tap("Continue")
	want(t, "cards that lie still after Continue", len(page.Find("found")), 44)
	finishRace(t, page)
	page.Tap("Next race")
	page.Rest()
	want(t, "cards that lie still in the next race", len(page.Find("found")), 0)
}

func TestTheSummaryOfAHiddenHandTellsOnlyItsSize(t *testing.T) {
	page := start(t, threePlayers+"&preset=race-day")
	for seat, summary := range page.Find("live-horses") {
		want(t, "summary", strings.TrimSpace(uitest.TextOf(summary)), fmt.Sprint("×", len(liveRace(t, page).Hands[seat])))
	}
	want(t, "summaries", len(page.Find("live-horses")), 3)
}
