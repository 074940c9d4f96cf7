//go:build !js

package e2e_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"pegderby/render/scene"
	"pegderby/web/test/e2e/browser"
)

// With no scratches and lanes of three, two rolls bring any horse to match point.
const shortRace = "&seed=7&real-dice=on&fees=none&ante=10&track=3&first-dealer=chosen"

func TestTheShowFitsEveryWindow(t *testing.T) {
	t.Parallel()
	for name, table := range map[string]struct {
		query, language string
		closing         []int
		windows         []windowSize
	}{
		"neighbours":       {withLongNames(5), "en", []int{7, 8}, everyWindow},
		"four, low, crowd": {withLongNames(20) + "&decks=2", "fr", []int{9, 10, 11, 12}, everyWindow},
		"four, wide":       {withLongNames(20) + "&decks=2", "en", []int{9, 10, 11, 12}, largeWindows[:1]},
		"flat":             {withLongNames(4) + "&layout=flat", "en", []int{2, 3, 12}, flatWindows},
		"tv":               {withLongNames(8) + "&layout=tv", "en", []int{2, 8}, tvWindows},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page := openPreviewIn(t, table.language, table.query+shortRace)
			page.follow("home.play")
			for _, total := range slices.Concat(table.closing, table.closing) {
				page.follow(strconv.Itoa(total))
			}
			dice := page.Playing().(interface{ SetRealDice(bool) })
			page.inspect("match point with real dice", ".seats", table.windows...)
			dice.SetRealDice(false)
			page.inspect("match point", ".seats", table.windows...)
			dice.SetRealDice(true)
			page.Wait(0)
			page.follow("5")
			page.inspect("match point after a miss", ".seats", table.windows...)

			page.Device = page.Device.(fullDevice).Device // which does not ask for reduced motion
			page.tapFirst(strconv.Itoa(table.closing[0]))
			page.Wait(time.Second)
			page.Want(page.Say("finale.place.2"))
			page.inspect("run-in", ".seats", table.windows...)
			page.Wait(scene.RunIn{}.Duration())
			page.Want(page.Say("finale.collect"))
			page.inspect("photo", ".seats", table.windows...)
		})
	}
}

func TestMatchPointLeavesTheHorseOfAShortLaneInView(t *testing.T) {
	t.Parallel()
	for _, layout := range []string{"upright", "flat"} {
		page := browser.Open(t, "players=Ann,Bo&seed=7&real-dice=on&fees=none&ante=10&track=2&first-dealer=chosen&layout="+layout, browser.Size(820, 1180))
		page.Tap("Play now")
		page.Tap("2")
		page.WaitFor(`document.querySelector(".match-card")`)
		// The one hole of a lane of two is halfway from the gate to the finish.
		page.WaitFor(`((box) => box(".match-cards").right < (box(".gate").x + box(".finish").x) / 2)((selector) => document.querySelector(selector).getBoundingClientRect())`)
	}
}

func TestTheShowIsMarkedOnThePageAndATapSkipsIt(t *testing.T) {
	t.Parallel()
	page := browser.Open(t, "players=Ann,Bo"+shortRace, browser.Motion(), browser.Before(hurryClock))
	for _, name := range []string{"Play now", "8", "5", "8"} {
		page.Tap(name)
	}
	page.WaitFor(`document.documentElement.dataset.show === "match-point"`)
	page.WaitText(`.match-point [role="status"]`, "An eight wins it")
	page.Tap("6")
	lingerAt(page, `[data-show="run-in"]`)
	page.Tap("8")
	page.WaitFor(`document.documentElement.dataset.show === "run-in"`)
	page.WaitText(`.match-point [role="status"]`, "Marmalade wins")
	page.Run("setClockSpeed(0.02, 1000)") // a tap at the very start is taken to be meant for the keypad
	page.TapAt(300, 300)
	page.WaitFor(`!("show" in document.documentElement.dataset)`)
	page.WaitPhase("finished")
}
