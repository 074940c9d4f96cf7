//go:build !js

package e2e_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"pegderby/web/shell/host"
	"pegderby/web/test/e2e/browser"
)

// benchScreen is a tablet on its side, with motion.
func benchScreen(more ...browser.Option) []browser.Option {
	return append(more, browser.Size(1280, 800), browser.Motion())
}

func median[Number int | float64 | time.Duration](values []Number) Number {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func reportTime(b *testing.B, name string, taken time.Duration) {
	b.ReportMetric(taken.Seconds()*1000, name+"-ms")
}

// BenchmarkHomeBeforeTheGame withholds the wasm until the home screen has been painted and tapped.
func BenchmarkHomeBeforeTheGame(b *testing.B) {
	const firstPaint = `performance.getEntriesByName("first-contentful-paint")[0]?.startTime`
	page := browser.New(b, benchScreen()...)
	tapped := make(chan struct{})
	answerFiles(page.Site, ".wasm", func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		select {
		case <-tapped:
			files.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	page.Visit("")
	page.WaitFor(firstPaint)
	page.Tap("Play now")
	close(tapped)
	page.WaitPhase("scratch")
	b.ReportMetric(browser.Eval[float64](page, firstPaint), "paint-ms")
	b.ReportMetric(float64(browser.Eval[int](page, "JSON.parse(pegderby.record()).races.length")), "taps-kept")
}

// BenchmarkReady opens the game and the bare page in turn, each on a device that has never seen it.
func BenchmarkReady(b *testing.B) {
	const pairs = 11
	sites := []*browser.Site{browser.Serve(b, "/"), serveBare(b)}
	var taken [2][]float64
	for pair := range pairs {
		for i, site := range sites {
			page := browser.Open(b, "", benchScreen(browser.At(site))...)
			taken[i] = append(taken[i], browser.Eval[float64](page, `performance.getEntriesByName("pegderby:ready")[0].startTime`))
			page.Close()
			time.Sleep(time.Second) // for the GPU's process to finish with that page
		}
		b.Logf("game %.0f ms, bare %.0f ms", taken[0][pair], taken[1][pair])
	}
	b.ReportMetric(median(taken[0]), "game-ms")
	b.ReportMetric(median(taken[1]), "bare-ms")
	b.ReportMetric(median(taken[0])/median(taken[1]), "x-bare")
}

// waitForSetUp keeps the page's start, and the canvas's set-up if it has a board, out of the figure for something else.
func waitForSetUp(page *browser.Page) { page.WaitStill(2 * time.Second) }

// watchTasks notes the tasks that hold the page.
const watchTasks = `
	globalThis.startForTest = { tasks: [] };
	new PerformanceObserver((seen) => startForTest.tasks.push(...seen.getEntries())).observe({ type: "longtask" });`

// watchTable notes when a tap gives a table and then a board. Reading a pixel holds the page, so no task is timed with it.
const watchTable = `
	globalThis.startForTest = {};
	const { flush } = WebGL2RenderingContext.prototype;
	WebGL2RenderingContext.prototype.flush = function () {
		const bed = document.querySelector('[data-spot="bed"]')?.getBoundingClientRect(), pixel = new Uint8Array(4);
		if (bed && !startForTest.boardAt && !this.getParameter(this.FRAMEBUFFER_BINDING)) {
			this.readPixels(bed.x + bed.width / 2, innerHeight - bed.y - bed.height / 2, 1, 1, this.RGBA, this.UNSIGNED_BYTE, pixel);
			if (pixel[3]) startForTest.boardAt = performance.now();
		}
		flush.call(this);
	};
	new MutationObserver(() => {
		if (document.documentElement.dataset.phase === "scratch") startForTest.tableAt ??= performance.now();
	}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });`

// tapAtReady taps from inside the page: a tap sent from outside would first wait for the page to be free.
const tapAtReady = `
	new PerformanceObserver((seen) => {
		for (const ready of seen.getEntriesByName("pegderby:ready")) {
			startForTest.tapAt = ready.startTime;
			[...document.querySelectorAll("button")].find((button) => button.textContent.startsWith("Play now"))
				.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 })); // as from a finger, not a key
		}
	}).observe({ type: "mark" });`

// BenchmarkAfterReady takes turns between a player who reads the home screen and one who taps at once.
func BenchmarkAfterReady(b *testing.B) {
	const turns = 3
	var longest, longestTapped, table, board []float64
	for range turns {
		longest = append(longest, longestTaskAfterReady(b, ""))
		longestTapped = append(longestTapped, longestTaskAfterReady(b, tapAtReady))

		page := browser.Open(b, "", benchScreen(browser.Before(watchTable+tapAtReady))...)
		page.WaitFor("startForTest.boardAt")
		table = append(table, browser.Eval[float64](page, "startForTest.tableAt - startForTest.tapAt"))
		board = append(board, browser.Eval[float64](page, "startForTest.boardAt - startForTest.tapAt"))
		page.Close()
		time.Sleep(time.Second)
	}
	b.Logf("longest tasks %.0f, after a tap %.0f, tables %.0f, boards %.0f", longest, longestTapped, table, board)
	b.ReportMetric(median(longest), "longest-task-ms")
	b.ReportMetric(median(longestTapped), "longest-tapped-ms")
	b.ReportMetric(median(table), "table-ms")
	b.ReportMetric(median(board), "board-ms")
}

func longestTaskAfterReady(b *testing.B, script string) (ms float64) {
	page := browser.Open(b, "", benchScreen(browser.Before(watchTasks+script))...)
	defer page.Close()
	time.Sleep(6 * time.Second) // long enough for the first collection of garbage
	return browser.Eval[float64](page, `Math.max(0, ...startForTest.tasks
		.filter((task) => task.startTime >= performance.getEntriesByName("pegderby:ready")[0].startTime).map((task) => task.duration))`)
}

// serveBare hosts the files that "make bare" packed, with a page that does nothing but load them.
func serveBare(b *testing.B) *browser.Site {
	folder := browser.Dist(b, "bare/site")
	loading := regexp.MustCompile(`(?s)<script id="sources".*?<script>.*?</script>`).Find(readFile(b, filepath.Join(folder, "index.html")))
	// The scripts are inline, as the game's are.
	support := filepath.Join(browser.GoForBrowser(b, "env", "GOROOT"), "lib", "wasm", "wasm_exec.js")
	shell := func(script string) []byte { return readFile(b, browser.Source(b, "web/shell/"+script)) }
	page := fmt.Sprintf(`<!doctype html><link rel="icon" href="data:,">%s<body><script type="module">%s%s%s
		const go = new Go(), downloads = await pegderbyDownloads, art = offerArt(downloads.sheets);
		const [instance, sheet] = await Promise.all([instantiate(downloads, go.importObject), art.decode("horse-ink")]);
		globalThis.sprite = art.rows(sheet, 1520, 400, 0, 400);
		go.run(instance);
	</script>`, loading, readFile(b, support), shell("download.js"), shell("art.js"))
	site, files := browser.Serve(b, "/"), host.Handler(os.DirFS(folder))
	site.Intercept(func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		if r.URL.Path == "/" {
			fmt.Fprint(w, page)
		} else {
			files.ServeHTTP(w, r)
		}
	})
	return site
}
