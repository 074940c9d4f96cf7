//go:build !js

package e2e_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pegderby/web/core/words"
	"pegderby/web/test/e2e/browser"
)

// continueAtOnce taps Continue as soon as the page can hear it, and notes when the table has been painted.
const continueAtOnce = `
	let tapped = false;
	new MutationObserver((_, observer) => {
		const button = [...document.querySelectorAll("#app button")].find((each) => each.textContent.startsWith("Continue"));
		if (button && globalThis.pegderby && !tapped) {
			tapped = true;
			button.click();
		}
		if (document.querySelector(".roll[data-spot]:enabled")) {
			observer.disconnect();
			// Like a tap, this goes ahead of any timer that is waiting.
			requestAnimationFrame(() => scheduler.postTask(() => performance.mark("table"), { priority: "user-blocking" }));
		}
	}).observe(document, { subtree: true, childList: true, attributes: true });`

// BenchmarkSlowVisit comes back to a saved night and to the bare page in turn, each time in a browser that has just started.
func BenchmarkSlowVisit(b *testing.B) {
	const pairs, settle = 5, 3 * time.Second // the browser stores compiled code two seconds after making it
	page, bare := browser.New(b, benchScreen(browser.OnDisk(b.TempDir()), browser.Before(continueAtOnce))...), serveBare(b)
	page.Go(bare.URL)
	time.Sleep(settle)
	page.Open(withPlayers(5) + "&seed=7")
	page.Tap("Play now")
	page.WaitFor(`document.documentElement.dataset.offline === "ready"`)
	page.SlowDown()

	timeTo := func(address, mark string) float64 {
		time.Sleep(settle)
		page = page.Restart()
		time.Sleep(time.Second) // for the browser's own start to end
		page.Go(address)
		marked := fmt.Sprintf(`performance.getEntriesByName(%q)[0]?.startTime`, mark)
		page.WaitFor(marked)
		return browser.Eval[float64](page, marked)
	}
	var tables, frames []float64
	for range pairs {
		tables, frames = append(tables, timeTo(page.Site.URL, "table")), append(frames, timeTo(bare.URL, "pegderby:ready"))
	}
	b.Logf("tables %.0f, bare %.0f", tables, frames)
	b.ReportMetric(median(tables), "table-ms")
	b.ReportMetric(median(frames), "bare-ms")
	b.ReportMetric(median(tables)/median(frames), "x-bare")
}

var usualDialogs = stop{"tool.rules", "tool.menu"}

// slowGames has each game's link, its smallest and largest table, and its taps up to the first roll.
// The last tap is that roll, and each of the others counts as a start.
var slowGames = []struct {
	name, query   string
	fewest, most  int
	taps, dialogs stop
}{
	{"cards", "decks=2", 2, 24, stop{"home.play", "Roll"}, stop{"tool.rules", "tool.menu", "ledger"}},
	{"own-board", "game=own-board&decks=2", 2, 24, stop{"home.play", "7"}, usualDialogs},
	{"quick-race", "game=quick-race", 2, 32, stop{"home.play", "Roll"}, usualDialogs},
	{"classroom", "game=classroom", 0, 0, stop{"home.play", "class.poll.start", "Roll"}, usualDialogs},
	{"little-horses", "game=little-horses", 2, 4, stop{"home.play", "Roll"}, usualDialogs},
	{"owners-cup", "game=owners-cup", 2, 8, stop{"home.play", "Roll"}, stop{"tool.rules", "tool.menu", "ledger"}},
	{"daily", "game=daily", 1, 1, stop{"home.play", "Roll"}, usualDialogs},
	{"tour", "game=tour", 1, 1, stop{"home.play", "Play Maiden Plate", "Roll"}, usualDialogs},
	{"race-night", "game=race-night&real-dice=on", 2, 64, stop{"home.play", "show.close", "show.start", "7"}, stop{"tool.menu"}},
	{"rosettes", "game=rosettes&pace=wait", 1, 8, stop{"home.play", "Roll"}, usualDialogs},
	{"ponies", "game=ponies", 1, 6, stop{"home.play", "Roll"}, nil},
	// The workshop has no roll, so a change to a lane stands for one.
	{"workshop", "game=workshop", 0, 0, stop{"home.play", "Lengthen lane 7"}, stop{"tool.rules", "workshop.tracks", "workshop.paper", "workshop.drill"}},
}

// BenchmarkSlowGames times the script of each game's start, first roll and dialogs.
// Each table is on a new device, so all the code runs for the first time.
func BenchmarkSlowGames(b *testing.B) {
	worst, english := map[string]time.Duration{}, words.Load("en")
	for _, game := range slowGames {
		for _, seats := range slices.Compact([]int{game.fewest, game.most}) {
			b.Run(fmt.Sprintf("%s/seats=%d", game.name, seats), func(b *testing.B) {
				page := browser.Open(b, game.query+"&seed=7&"+withGuests(seats), browser.Size(1280, 800), browser.Probed())
				page.SlowDown()
				measure := func(kind, name, step string) {
					x, y := page.Find(wordsFor(english, step))
					taken := scriptOfTap(page, x, y)
					worst[kind] = max(worst[kind], taken)
					reportTime(b, name, taken)
				}
				last := len(game.taps) - 1
				for _, step := range game.taps[:last] {
					measure("start", strings.Fields(step)[0], step)
				}
				page.WaitStill(time.Second)
				measure("roll", "roll", game.taps[last])
				for _, dialog := range game.dialogs {
					measure("dialog", dialog, dialog)
					follow(page, english, stop{"close"})
				}
			})
		}
	}
	b.Run("worst", func(b *testing.B) {
		for kind, taken := range worst {
			reportTime(b, kind, taken)
		}
	})
}

// scriptOfTap returns the script of the tasks that handle a tap or save what it did.
func scriptOfTap(page *browser.Page, x, y float64) (script time.Duration) {
	for _, task := range page.Trace(func() {
		page.TapAt(x, y)
		page.WaitStill(200 * time.Millisecond)
	}) {
		if task.Input || task.Saved {
			script += task.Script
		}
	}
	return script
}

func withGuests(count int) string {
	names := make([]string, count)
	for i := range names {
		names[i] = fmt.Sprint("Guest ", i+1)
	}
	return "players=" + strings.Join(names, ",")
}

// BenchmarkSlowBareFrames is the control for the slow frames: what the same method finds in a page that draws one sprite.
func BenchmarkSlowBareFrames(b *testing.B) {
	const frames = 400 // about as many as BenchmarkSlowRoll sees
	page := browser.Open(b, "", benchScreen(browser.At(serveBare(b)), browser.Probed())...)
	time.Sleep(3 * time.Second)
	page.SlowDown()
	var scripts []time.Duration
	for len(scripts) < frames {
		for _, task := range page.Trace(func() { time.Sleep(2 * time.Second) }) {
			if task.GLCalls > 0 {
				scripts = append(scripts, task.Script)
			}
		}
	}
	reportTime(b, "frame", median(scripts[:frames]))
	reportTime(b, "worst-frame", slices.Max(scripts[:frames]))
}
