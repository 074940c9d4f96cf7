//go:build !js

package e2e_test

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	devtools "github.com/chromedp/cdproto/page"

	"pegderby/web/shell/host"
	"pegderby/web/test/e2e/browser"
)

const nextVersion = "next-version"

func waitOffline(page *browser.Page, state string) {
	page.WaitFor("document.documentElement.dataset.offline === " + browser.Quote(state))
}

func openStored(t *testing.T, options ...browser.Option) *browser.Page {
	page := browser.Open(t, "", append(options, browser.Canvas(), browser.Downloading())...)
	waitOffline(page, "ready")
	return page
}

// goOffline leaves the service worker as the only source of files.
func goOffline(page *browser.Page) {
	page.Site.Stop()
	browser.Call(page, network.ClearBrowserCache, cdp.Empty{})
}

func runningVersion(page *browser.Page) string {
	return browser.Eval[string](page, `document.querySelector('meta[name="pegderby-version"]').content`)
}

func cacheNames(page *browser.Page) []string { return browser.Eval[[]string](page, "caches.keys()") }

// publishNextVersion replaces the site with one whose wasm has another name.
// The files in notYetUploaded stay as they were.
func publishNextVersion(page *browser.Page, notYetUploaded ...string) {
	rename := strings.NewReplacer(runningVersion(page), nextVersion, `"game.`, `"next-game.`)
	page.Site.Intercept(func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		name := path.Base(r.URL.Path)
		switch {
		case slices.ContainsFunc(notYetUploaded, func(prefix string) bool { return strings.HasPrefix(name, prefix) }):
			files.ServeHTTP(w, r)
		case strings.HasPrefix(name, "game."):
			http.NotFound(w, r)
		case name == "/" || name == "sw.js":
			old := httptest.NewRecorder()
			files.ServeHTTP(old, httptest.NewRequest("GET", r.URL.Path, nil))
			w.Header().Set("Content-Type", host.MediaType(strings.Replace(name, "/", "index.html", 1)))
			rename.WriteString(w, old.Body.String())
		default:
			r.URL.Path = strings.Replace(r.URL.Path, "next-game.", "game.", 1)
			files.ServeHTTP(w, r)
		}
	})
}

// checkForUpdate does what the browser does after each visit, and returns how the new worker ended.
func checkForUpdate(page *browser.Page) string {
	return browser.Eval[string](page, `(async () => {
		const registration = await (await navigator.serviceWorker.ready).update();
		const worker = registration.installing ?? registration.waiting;
		while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
		return worker?.state ?? "redundant";
	})()`)
}

func TestGameStartsWithTheServerStopped(t *testing.T) {
	t.Parallel()
	for _, under := range []string{"/", "/games/peg-derby/"} {
		t.Run(under, func(t *testing.T) {
			t.Parallel()
			page := openStored(t, browser.At(browser.Serve(t, under)))
			if browser.Eval[bool](page, `caches.match("pegderby.html").then(Boolean)`) {
				t.Error("the single file was cached")
			}
			goOffline(page)
			page.Go(page.Site.URL + "index.html?players=Ann,Zo%C3%AB&seed=7")
			page.WaitReady()
			waitOffline(page, "ready")
			if record := rollOnce(page); !strings.Contains(record, "Zoë") {
				t.Errorf("the link's players are missing from %s", record)
			}
		})
	}
}

func TestMenuSaysReadyAndOffersTheSingleFile(t *testing.T) {
	t.Parallel()
	page := openStored(t)
	page.Tap("Menu")
	page.WaitText("dialog", "Ready for offline use")
	downloaded, _ := os.ReadFile(page.Download("Download"))
	if built, err := os.ReadFile(browser.Dist(t, "pegderby.html")); err != nil || !bytes.Equal(downloaded, built) {
		t.Errorf("downloaded %d bytes of the single file's %d: %v", len(downloaded), len(built), err)
	}
}

func TestSingleFileThatCannotBeFetchedSaysSo(t *testing.T) {
	t.Parallel()
	page := openStored(t)
	page.AllowErrors("Failed to load resource")
	goOffline(page)
	page.Tap("Menu")
	page.Tap("Download")
	page.WaitText(`dialog [role="alert"]`, "try again when you are online")
	page.WaitFor(`document.querySelector('dialog [role="alert"]').getBoundingClientRect().bottom <= innerHeight`)
}

func TestInstallableGameSurvivesTheBrowserBeingKilled(t *testing.T) {
	t.Parallel()
	page := openStored(t, browser.OnDisk(t.TempDir()), browser.Installing())
	for _, obstacle := range browser.Call(page, devtools.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", obstacle.ErrorID)
	}
	goOffline(page)
	page = page.Kill()
	page.Open("")
	waitOffline(page, "ready")
}

// fetchNextVersion leaves a page running the first version, with the next one stored.
func fetchNextVersion(page *browser.Page) {
	publishNextVersion(page)
	checkForUpdate(page)
	waitOffline(page, "updated")
}

func TestUpdateWaitsForTheNextStartAndLeavesOtherAppsAlone(t *testing.T) {
	t.Parallel()
	page := openStored(t)
	others := []string{"another app", "pegderby " + page.Site.URL + "copy/ 1234"}
	for _, name := range others {
		page.Run("caches.open(" + browser.Quote(name) + ")")
	}
	first, record := runningVersion(page), rollOnce(page)
	fetchNextVersion(page)
	if runningVersion(page) != first || page.Phase() == "home" {
		t.Error("the new version interrupted a race")
	}
	wantContinued(t, page, record)

	goOffline(page)
	page.Reload()
	if got := runningVersion(page); got != nextVersion {
		t.Errorf("after a restart the version is %s", got)
	}
	waitOffline(page, "ready")
	wantContinued(t, page, record)
	if got, want := cacheNames(page), append(others, "pegderby "+page.Site.URL+" "+nextVersion); !slices.Equal(got, want) {
		t.Errorf("the caches are %q; want %q", got, want)
	}
}

func TestOldWindowKeepsItsFilesAndNeverOpensANewerVersionsSaves(t *testing.T) {
	t.Parallel()
	old := openStored(t)
	first := runningVersion(old)
	rollOnce(old)
	fetchNextVersion(old)
	goOffline(old)

	updated := old.NewTab()
	updated.Open("")
	waitOffline(updated, "ready")
	updated.Tap("Take over")
	updated.Tap("Continue")
	record := rollAndRecord(updated)
	if runningVersion(old) != first || runningVersion(updated) != nextVersion {
		t.Errorf("the windows run %s and %s", runningVersion(old), runningVersion(updated))
	}
	if !browser.Eval[bool](old, `fetch(JSON.parse(document.getElementById("sources").textContent).wasm).then((got) => got.ok)`) {
		t.Error("the old window lost its files")
	}

	old.Navigating(func() { old.Tap("Take over") })
	old.WaitReady()
	if got := runningVersion(old); got != nextVersion {
		t.Errorf("the saves were taken back by version %s", got)
	}
	wantContinued(t, old, record)
}

func TestHalfUploadedVersionIsNotTaken(t *testing.T) {
	t.Parallel()
	for name, late := range map[string]string{"page": "/", "wasm": "next-game."} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page := openStored(t)
			first := runningVersion(page)
			publishNextVersion(page, late)
			if outcome := checkForUpdate(page); outcome != "redundant" {
				t.Errorf("the new worker is %s", outcome)
			}
			goOffline(page)
			page.Reload()
			if got, caches := runningVersion(page), cacheNames(page); got != first || len(caches) != 1 {
				t.Errorf("version %s with caches %q; want %s alone", got, caches, first)
			}
		})
	}
}

func TestClearedCacheIsFilledAgain(t *testing.T) {
	t.Parallel()
	page := openStored(t)
	page.Run("caches.keys().then(([name]) => caches.delete(name))")
	page.Reload()
	waitOffline(page, "ready")
	goOffline(page)
	page.Reload()
}

func TestGamePlaysAndSaysWhyItWillNotWorkOffline(t *testing.T) {
	t.Parallel()
	t.Run("insecure", func(t *testing.T) {
		t.Parallel()
		page := browser.New(t, browser.Canvas(), browser.Cold())
		page.Go(page.Site.InsecureURL())
		waitOffline(page, "insecure")
		rollOnce(page)
	})
	t.Run("unsupported", func(t *testing.T) {
		t.Parallel()
		waitOffline(browser.Open(t, "", browser.Canvas(), browser.Before("delete Navigator.prototype.serviceWorker")), "unsupported")
	})
	t.Run("blocked by an extension", func(t *testing.T) {
		t.Parallel()
		page := browser.Open(t, "", browser.Canvas(), browser.Before("ServiceWorkerContainer.prototype.register = async () => {}"))
		waitOffline(page, "failed")
		rollOnce(page)
	})
	t.Run("failed", func(t *testing.T) {
		t.Parallel()
		page := browser.New(t, browser.Canvas(), browser.Downloading())
		page.Site.Intercept(func(w http.ResponseWriter, r *http.Request, files http.Handler) {
			r.URL.Path = strings.Replace(r.URL.Path, "icon-maskable", "lost", 1)
			files.ServeHTTP(w, r)
		})
		page.AllowErrors("icon-maskable")
		page.Open("")
		waitOffline(page, "failed")
		page.Site.Intercept(nil)
		page.Reload()
		waitOffline(page, "ready")
	})
}
