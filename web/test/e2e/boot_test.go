//go:build !js

package e2e_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strconv"
	"strings"
	"sync"
	"testing"

	devtools "github.com/chromedp/cdproto/page"

	"pegderby/web/test/e2e/browser"
)

const bootNotice = ".boot-notice"

// answerFiles has the site answer for the files of one type, such as ".wasm".
func answerFiles(site *browser.Site, extension string, answer browser.Interceptor) {
	site.Intercept(func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		if path.Ext(r.URL.Path) == extension {
			answer(w, r, files)
		} else {
			files.ServeHTTP(w, r)
		}
	})
}

// holdWasm keeps the game from loading until release is called.
func holdWasm(t *testing.T, site *browser.Site) (release func()) {
	released := make(chan struct{})
	release = sync.OnceFunc(func() { close(released) })
	t.Cleanup(release)
	answerFiles(site, ".wasm", func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		<-released
		files.ServeHTTP(w, r)
	})
	return release
}

// rollOnce starts a night, rolls, and returns the record with that roll in it.
func rollOnce(page *browser.Page) string {
	page.Tap("Play now")
	page.Roll()
	page.WaitFor("JSON.parse(pegderby.record()).races[0].rolls.length === 1")
	return browser.Eval[string](page, "pegderby.record()")
}

// wantContinued checks that a page just opened carries on from record.
func wantContinued(t *testing.T, page *browser.Page, record string) {
	t.Helper()
	if page.Phase() == "home" {
		page.Tap("Continue")
	}
	page.Find("Roll")
	if got := browser.Eval[string](page, "pegderby.record()"); got != record {
		t.Errorf("the game came back as\n%s\nnot\n%s", got, record)
	}
}

func TestTapBeforeTheGameLoadsIsKept(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Downloading())
	release := holdWasm(t, page.Site)
	page.Visit("")
	page.Tap("Play now")
	page.Tap("Play now")
	page.WaitText(`button[aria-busy="true"]`, "Play now")
	release()
	page.Find("Roll")
	page.WaitFor(`!document.querySelector('[aria-busy="true"], dialog[open]')`)
}

// The order depends on the packages' imports, which cmd/wasm/first explains.
func TestTheTableIsUpBeforeEbitenStarts(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Downloading(), browser.Before(`new MutationObserver(() => {
		if (document.querySelector("body > canvas")) globalThis.phaseAtCanvas ??= globalThis.phaseAtLastFrame;
	}).observe(document, { subtree: true, childList: true });
	(function note() { globalThis.phaseAtLastFrame = document.documentElement?.dataset.phase; requestAnimationFrame(note) })()`))
	release := holdWasm(t, page.Site)
	page.Visit("")
	page.Tap("Play now")
	release()
	page.WaitFor("globalThis.phaseAtCanvas")
	if phase := browser.Eval[string](page, "phaseAtCanvas"); phase != "scratch" {
		t.Errorf("Ebiten added its canvas in phase %q", phase)
	}
}

func TestTheLoaderRehearsesToTheEnd(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Downloading(), browser.Before(`globalThis.told = [];
		globalThis.Worker = class extends Worker { constructor(address) { super(address); this.addEventListener("message", ({ data }) => told.push(data)) } }`))
	answerFiles(page.Site, ".js", func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		script := httptest.NewRecorder()
		files.ServeHTTP(script, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, script.Body, `;Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
			const { run } = Go.prototype; Go.prototype.run = function (program) { this.exit = postMessage.bind(self); return run.call(this, program) }`)
	})
	page.Visit("")
	page.WaitFor("told.length === 2")
	if status := browser.Eval[int](page, "told[1]"); status != 0 {
		t.Errorf("the rehearsal ended with status %d", status)
	}
}

func TestHomeIsRightBeforeTheGameLoads(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Downloading(), browser.Language("de,fr-CA,en"))
	holdWasm(t, page.Site)
	for _, step := range []struct{ stored, query, language, home string }{
		{"", "", "fr", "home-new-fr"},
		{`localStorage["pegderby/language"] = "en"; localStorage["pegderby/head/1"] = ""`, "lang=xx", "en", "home-saved-en"},
		{"", "lang=FR", "fr", "home-saved-fr"},
		{"", "kiosk", "fr", ""},
		{`localStorage["pegderby-kiosk/language"] = "en"`, "kiosk", "en", ""},
	} {
		page.Run(step.stored)
		page.Visit(step.query)
		if got := browser.Eval[string](page, "document.documentElement.lang"); got != step.language {
			t.Errorf("%+v: the language is %s", step, got)
		}
		want := ""
		if step.home != "" {
			want = browser.Eval[string](page, "document.getElementById("+browser.Quote(step.home)+").innerHTML")
		}
		if got := browser.Eval[string](page, `document.getElementById("app").innerHTML`); got != want {
			t.Errorf("%+v: the page shows %.200s", step, got)
		}
	}
}

func TestGameStartsWithStorageBlocked(t *testing.T) {
	t.Parallel()
	rollOnce(browser.Open(t, "", browser.Before(
		`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("blocked", "SecurityError") }})`)))
}

func TestGameStartsFromAHostThatMislabelsWasm(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Downloading())
	answerFiles(page.Site, ".wasm", func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		w.Header().Set("Content-Type", "application/octet-stream")
		http.ServeFile(w, r, browser.Dist(t, "site"+r.URL.Path))
	})
	page.Open("")
	page.Tap("Play now")
	page.Find("Roll")
}

func TestPageKeepsItsViewportAndPolicy(t *testing.T) {
	t.Parallel()
	page := browser.Open(t, "")
	page.WaitFor(`[...document.querySelectorAll('meta[name="viewport"]')].every((meta) => meta.content.includes("viewport-fit=cover"))`)
	page.AllowErrors("Content Security Policy")
	page.Run(`document.body.append(Object.assign(document.createElement("script"), {text: "globalThis.smuggled = true"}))`)
	if browser.Eval[bool](page, `"smuggled" in globalThis`) {
		t.Error("the policy let an inline script run")
	}
}

func TestMissingJavaScriptIsExplained(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Downloading(), browser.NoScript())
	page.Visit("")
	if notice := page.Text(bootNotice); !strings.Contains(notice, "needs JavaScript") || !strings.Contains(notice, "besoin de JavaScript") {
		t.Errorf("the notice is %q", notice)
	}
}

func TestMissingWebAssemblyIsExplained(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Downloading(), browser.Before("delete globalThis.WebAssembly"))
	page.AllowErrors("stopped (browser)")
	page.Visit("lang=fr")
	page.WaitText(bootNotice, "Ce navigateur ne peut pas lancer Peg Derby")
}

func TestFailedDownloadCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Downloading())
	page.AllowErrors("stopped (download)", "Failed to load resource")
	missing := func(w http.ResponseWriter, r *http.Request, _ http.Handler) { http.NotFound(w, r) }
	cutOff := func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.Write([]byte("\x00asm\x01")) }
	for _, fault := range []struct {
		extension string
		answer    browser.Interceptor
	}{{".wasm", missing}, {".wasm", cutOff}, {".webp", missing}} {
		answerFiles(page.Site, fault.extension, fault.answer)
		page.Visit("")
		page.WaitText(bootNotice, "did not finish loading")
	}
	page.Site.Intercept(nil)
	page.Navigating(func() { page.Tap("Try again") })
	page.WaitReady()
}

// keepGoRuntime lets a test reach the running program's runtime, as goForTest.
const keepGoRuntime = `Object.defineProperty(globalThis, "Go", {set(Runtime) {
	Object.defineProperty(globalThis, "Go", {value: class extends Runtime {
		constructor() { super(); globalThis.goForTest = this }
	}});
}, configurable: true})`

// A panic ends in an exit; a trap or a JavaScript exception unwinds the program without one.
var crashScripts = map[string]string{
	"exit": "goForTest.exit(2)",
	"trap": "goForTest._inst = {exports: {resume() { throw new WebAssembly.RuntimeError('unreachable') }}}; pegderby.record()",
}

func TestCrashOffersToResumeFromTheSave(t *testing.T) {
	t.Parallel()
	page := browser.Open(t, "", browser.Before(keepGoRuntime))
	page.AllowErrors("stopped (crash)")
	record := rollOnce(page)
	for _, crash := range crashScripts {
		page.Run(crash)
		page.WaitText(bootNotice, "The game has stopped")
		page.Press("Escape")
		page.Navigating(func() { page.Tap("Reload and carry on") })
		page.WaitReady()
		wantContinued(t, page, record)
	}
}

func TestCrashedKioskRestartsItself(t *testing.T) {
	t.Parallel()
	page := browser.Open(t, "kiosk", browser.Before(keepGoRuntime+";"+hurryClock))
	page.AllowErrors("stopped (crash)")
	page.Navigating(func() { page.Run(crashScripts["exit"] + "; setClockSpeed(10)") })
	page.WaitReady()
}

func TestSingleFilePlaysAndSavesFromTheDisk(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Mouse(), browser.Cold(), browser.Canvas())
	page.OpenSingleFile("")
	waitOffline(page, "file")
	if !browser.Eval[bool](page, `document.fonts.ready.then((fonts) => [...fonts].some((font) => font.status === "loaded"))`) {
		t.Error("no font was loaded")
	}
	record := rollOnce(page)
	page.OpenSingleFile("")
	wantContinued(t, page, record)
}

func TestBrowserThatRefusesToCompileIsToldSoAndAKioskDoesNotLoop(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Before(`
		WebAssembly.Module = function () { throw new WebAssembly.CompileError("refused by the policy") };
		delete Element.prototype.replaceChildren;
		globalThis.timers = 0;
		globalThis.setTimeout = () => timers++`))
	page.AllowErrors("stopped (browser)")
	page.Visit("kiosk")
	page.WaitText(bootNotice, "cannot run Peg Derby")
	page.WaitText(bootNotice, "Safari 16.4")
	if browser.Eval[int](page, "timers") > 0 {
		t.Error("a reload is waiting")
	}
}

func TestOldBrowserIsToldSoAndMayTryAnyway(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.Before(`
		const lacking = location.hash.slice(1);
		if (lacking === "DecompressionStream") delete globalThis.DecompressionStream;
		CSS.supports = (...asked) => !asked.join().includes(lacking)`))
	for i, lacking := range []string{"color-mix", ":has", "DecompressionStream"} {
		page.Visit("seed=" + strconv.Itoa(i) + "#" + lacking)
		page.WaitText(bootNotice, "too old for Peg Derby")
	}
	page.Tap("Try anyway")
	page.WaitReady()
	rollOnce(page)
}

func TestInstallingAKioskStartsAKiosk(t *testing.T) {
	t.Parallel()
	page := browser.New(t, browser.At(browser.Serve(t, "/games/")))
	holdWasm(t, page.Site)
	for query, start := range map[string]string{"seed=7": "", "kiosk": "?kiosk", "lang=fr&amp;Kiosk).": "?kiosk"} {
		page.Visit(query)
		manifest := browser.Call(page, devtools.GetAppManifest, devtools.GetAppManifestParams{}).Manifest
		if want := page.Site.URL + start; manifest.StartURL != want {
			t.Errorf("installed from ?%s, the app starts at %s, not %s", query, manifest.StartURL, want)
		}
	}
}
