//go:build !js

package main

import (
	"fmt"
	"slices"
)

// row is a line of the table. Its name makes sense without its neighbours.
type row struct {
	what      string
	metric    metric
	shownUnit string
	limit     limit
}

type limit struct {
	relation string
	bound    float64
	holds    func(value float64) bool
}

func atMost(bound float64) limit {
	return limit{"at most ", bound, func(value float64) bool { return value <= bound }}
}

func under(bound float64) limit {
	return limit{"under ", bound, func(value float64) bool { return value < bound }}
}

func atLeast(bound float64) limit {
	return limit{"at least ", bound, func(value float64) bool { return value >= bound }}
}

func between(least, most float64) limit {
	return limit{withUnit(least, "") + " to ", most, func(value float64) bool { return value >= least && value <= most }}
}

func exactly(bound float64) limit {
	return limit{"", bound, func(value float64) bool { return value == bound }}
}

func (l limit) text(unit string) string {
	if l.holds == nil {
		return ""
	}
	return l.relation + withUnit(l.bound, unit)
}

var none limit

// headline is the table in web/docs/dev/measurements.md.
var headline = []row{
	{"Download: the site, compressed", metric{"DownloadSize", "site-MB"}, "MB", atMost(6.2)},
	{"Download: the single file", metric{"DownloadSize", "single-file-MB"}, "MB", atMost(8.5)},
	{"Download: the largest file, not compressed", metric{"DownloadSize", "largest-MiB"}, "MiB", under(25)},
	{"First visit: time until the home screen shows", metric{"HomeBeforeTheGame", "paint-ms"}, "ms", none},
	{"First visit: time until the game is ready", metric{"Ready", "game-ms"}, "ms", none},
	{"First visit: that time over a bare Ebiten page's", metric{"Ready", "x-bare"}, "x", atMost(1.3)},
	{"First visit: longest pause once the game is ready", metric{"AfterReady", "longest-task-ms"}, "ms", atMost(100)},
	{"First visit: longest pause if Play now is tapped at once", metric{"AfterReady", "longest-tapped-ms"}, "ms", atMost(100)},
	{"Table of 24: script for a tap on Roll, median", metric{"Roll", "tap-ms"}, "ms", atMost(16)},
	{"Table of 24: script for a tap on Roll, worst", metric{"Roll", "worst-tap-ms"}, "ms", atMost(16)},
	{"Table of 24: script for a frame, median", metric{"Roll", "frame-ms"}, "ms", atMost(4)},
	{"Table of 24: script for a frame, worst", metric{"Roll", "worst-frame-ms"}, "ms", atMost(4)},
	{"Table of 24: processor use while nothing moves", metric{"Roll", "still-busy-%"}, "%", under(1)},
	{"Slow processor: script for a frame from match point to the photo, worst", metric{"Finish", "worst-frame-ms"}, "ms", atMost(12)},
	{"Slow processor: later visit, time to a table that takes a roll", metric{"SlowVisit", "table-ms"}, "ms", none},
	{"Slow processor: that time over a bare Ebiten page's first frame", metric{"SlowVisit", "x-bare"}, "x", atMost(1.1)},
	{"Slow processor: script for a tap on Roll at a table of 24, median", metric{"SlowRoll", "tap-ms"}, "ms", atMost(16)},
	{"Slow processor: script for a frame at that table, worst", metric{"SlowRoll", "worst-frame-ms"}, "ms", atMost(12)},
	{"Slow processor: the same for a bare Ebiten page that draws one sprite", metric{"SlowBareFrames", "worst-frame-ms"}, "ms", none},
	{"Race night for 64: script for a bet, worst", metric{"RaceNight", "worst-bet-ms"}, "ms", atMost(16)},
	{"Race night for 64: script for a roll, worst", metric{"RaceNight", "worst-roll-ms"}, "ms", atMost(16)},
	{"With the room's window open: script for a bet, worst", metric{"Room", "worst-bet-ms"}, "ms", atMost(16)},
	{"With the room's window open: script for a roll, worst", metric{"Room", "worst-roll-ms"}, "ms", atMost(16)},
	{"Rosettes: script for each of eight fingers in one beat", metric{"EightFingers", "each-ms"}, "ms", atMost(16)},
	{"Long night: cost of a roll in race 1,000 over race 1", metric{"LongNight", "roll-x"}, "x", atMost(1.5)},
	{"Long night: cost of reopening in race 1,000 over race 1", metric{"LongNight", "reopen-x"}, "x", atMost(1.5)},
	{"Long night: script to open a ledger of 1,000 races", metric{"Ledger/v2", "open-ms"}, "ms", under(300)},
	{"2,000 games: script to start the page", metric{"Shelf/v2/games=2000", "start-ms"}, "ms", none},
	{"2,000 games: script to open Saved games", metric{"Shelf/v2/games=2000", "open-ms"}, "ms", under(300)},
	{"2,000 games: script to open the hall of fame", metric{"Hall/v2", "open-ms"}, "ms", under(300)},
	{"2,000 games: script to open the hall and work out its badges", metric{"Hall/v2", "badges-ms"}, "ms", under(300)},
	{"2,000 games in format 1: script to open the hall of fame the first time", metric{"Hall/v1", "first-ms"}, "ms", under(300)},
	{"The same, if it is tapped before the home screen has read those games", metric{"Hall/v1", "at-once-ms"}, "ms", under(300)},
	{"Time to work out the chances of one position", metric{"LiveOdds", "position-ms"}, "ms", under(1)},
	{"Time for the workshop to search all 74,613 tracks", metric{"FindTheFairest", "ms/search"}, "ms", under(1000)},
	{"Little Horses: games that the strong player wins against the steady one", metric{"Match/strong-steady", "%won"}, "%", atLeast(55)},
	{"Little Horses: games that the strong player wins against the easy one", metric{"Match/strong-easy", "%won"}, "%", atLeast(94)},
	{"Little Horses: the strong player's slowest decision", metric{"StrongInTheBrowser", "slowest-ms"}, "ms", atMost(100)},
	{"Kiosk: memory after 1,000 unattended races", memoryAtEnd, "MB", under(150)},
	{"Kiosk: memory after race 1,000 over race 50", memoryGrowth, "x", atMost(1.1)},
}

// further has the budgets that the manual leaves to this report.
var further = slices.Concat([]row{
	{"First visit: games started by a tap made while loading", metric{"HomeBeforeTheGame", "taps-kept"}, "", exactly(1)},
	{"Table of 24: WebGL calls in a frame, worst", metric{"Roll", "worst-frame-GL"}, "", atMost(100)},
	{"Table of 24: WebGL calls while nothing moves", metric{"Roll", "still-GL"}, "", exactly(0)},
	{"Slow processor: script to start a game, worst of all games", metric{"SlowGames/worst", "start-ms"}, "ms", none},
	{"Slow processor: script for a game's first roll, worst of all games", metric{"SlowGames/worst", "roll-ms"}, "ms", none},
	{"Slow processor: script to open a dialog, worst of all games", metric{"SlowGames/worst", "dialog-ms"}, "ms", none},
	{"Worst error in a horse's chance", metric{"LiveOdds", "error-trillionths"}, "x 1e-12", atMost(1000)},
}, listBudgets(), cupBudgets())

// listBudgets holds every long list, in formats 1 and 2, to a quick opening that takes little memory.
func listBudgets() (rows []row) {
	for _, format := range []int{1, 2} {
		for _, list := range [][2]string{
			{"Saved games, with 200", "Shelf/v%d/games=200"}, {"Saved games, with 2,000", "Shelf/v%d/games=2000"},
			{"A ledger of 1,000 races", "Ledger/v%d"}, {"The hall of fame, with 2,000 games", "Hall/v%d"},
		} {
			what, benchmark := fmt.Sprintf("%s in format %d: ", list[0], format), fmt.Sprintf(list[1], format)
			rows = append(rows,
				row{what + "script to open it", metric{benchmark, "open-ms"}, "ms", under(300)},
				row{what + "memory after over before", metric{benchmark, "memory-x"}, "x", atMost(1.5)},
			)
		}
	}
	return rows
}

const soak = "KioskSoak"

var memoryAtEnd, memoryGrowth = metric{soak, "MB"}, metric{soak, "growth"}

// addMemory sums the soak's two heaps, which it reports apart.
func addMemory(figures map[metric]float64) {
	after := func(races string) float64 {
		return figures[metric{soak, "wasm-MB@" + races}] + figures[metric{soak, "js-heap-MB@" + races}]
	}
	if early, late := after("50"), after("1000"); early > 0 && late > 0 {
		figures[memoryAtEnd], figures[memoryGrowth] = late, late/early
	}
}
