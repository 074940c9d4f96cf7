package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// sampleProject has the real page and scripts, with tiny art and styles.
func sampleProject(t *testing.T, changes fileSet) project {
	t.Helper()
	files := fileSet{
		"assets/art/icon.svg":            []byte("<svg/>"),
		"assets/art/horse-symbol.svg":    []byte(`<svg id="horse"/>`),
		"assets/art/baize.png":           []byte("baize"),
		"assets/sprites/horses.webp":     []byte("horses"),
		"web/shell/styles/20-second.css": []byte(".second { background: url(../../../assets/art/baize.png) }"),
		"web/shell/styles/10-first.css":  []byte(".first { top: 0 }"),
		"web/games/a/0.css":              []byte(".third { left: 0 }"),
	}
	for _, name := range (project{root: "../.."}).find("web/shell/index.html", "web/shell/*.js", "web/package.json", "web/shell/manifest.webmanifest") {
		files[name] = must(os.ReadFile("../../" + name))
	}
	root := t.TempDir()
	for _, layer := range []fileSet{files, changes} {
		for name, data := range layer {
			if err := (fileSet{filepath.Base(name): data}).write(filepath.Join(root, filepath.Dir(name))); err != nil {
				t.Fatal(err)
			}
		}
	}
	return project{
		root: root, game: program{[]byte("code"), []byte("data")}, languages: []string{"en", "fr"},
		prerender: func(language string, saved bool) string {
			return fmt.Sprintf(`<p>%s %v</p>`, language, saved)
		},
		say: func(language, key string) string { return language + " <" + key + ">" },
	}
}

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func TestBothPagesAreCompleteAndLockedDown(t *testing.T) {
	sample := sampleProject(t, nil)
	for name, page := range map[string]string{
		"site": string(must(sample.buildSite())["index.html"]), "single file": string(must(sample.buildSingleFile())),
	} {
		wanted := []string{
			`"home-new-en"><p>en false`, `"home-saved-fr"><p>fr true`,
			`<svg id="horse"/>`, "fr &lt;boot.crash.title&gt;", "default-src 'none'",
		}
		for _, tag := range []string{"script", "style"} {
			for _, inline := range regexp.MustCompile("(?s)<"+tag+">(.*?)</"+tag).FindAllStringSubmatch(page, -1) {
				wanted = append(wanted, " "+hashSource(inline[1]))
			}
		}
		for _, want := range wanted {
			if !strings.Contains(page, want) {
				t.Errorf("the %s lacks %s", name, want)
			}
		}
		if !regexp.MustCompile(`\.first.*\.second.*\.third`).MatchString(page) {
			t.Errorf("the %s has its styles out of order", name)
		}
		if strings.Contains(page, "'unsafe-") {
			t.Errorf("the %s has an unsafe policy", name)
		}
	}
}

func TestSingleFileNamesNoOtherFile(t *testing.T) {
	page := must(sampleProject(t, nil).buildSingleFile())
	links := regexp.MustCompile(`(?:url\(|href="|"wasm":"|"data":"|"horses":")(.{5})`).FindAllSubmatch(page, -1)
	if len(links) != 5 {
		t.Errorf("%d links; want the icon, the baize, the sprite, the code and its data", len(links))
	}
	for _, link := range links {
		if string(link[1]) != "data:" {
			t.Errorf("%s… is outside the file", link[0])
		}
	}
}

func TestWorkerListsEveryFile(t *testing.T) {
	site := must(sampleProject(t, nil).buildSite())
	for _, name := range site.names() {
		if !slices.Contains([]string{"index.html", "sw.js"}, name) && !bytes.Contains(site["sw.js"], []byte(`"`+name+`"`)) {
			t.Errorf("%s would not be cached", name)
		}
	}
}

func TestVersionFollowsTheContents(t *testing.T) {
	version := func(changes fileSet) string {
		site := must(sampleProject(t, changes).buildSite())
		found := regexp.MustCompile(`"version":"(\w+)"`).FindSubmatch(site["sw.js"])[1]
		if !bytes.Contains(site["index.html"], found) {
			t.Errorf("the page does not name version %s", found)
		}
		return string(found)
	}
	original := version(nil)
	if again := version(nil); again != original {
		t.Errorf("the same project gave versions %s and %s", original, again)
	}
	for _, name := range []string{"assets/art/baize.png", "assets/art/horse-symbol.svg", "web/shell/sw.js", "web/shell/manifest.webmanifest"} {
		if version(fileSet{name: []byte("{}")}) == original {
			t.Errorf("changing %s left the version alone", name)
		}
	}
}

func TestMissingArtIsNamed(t *testing.T) {
	_, err := sampleProject(t, fileSet{"web/shell/styles/30-broken.css": []byte("a { background: url(gone.png) }")}).buildSite()
	if err == nil || !strings.Contains(err.Error(), "30-broken.css") || !strings.Contains(err.Error(), "gone.png") {
		t.Errorf("got %v", err)
	}
}

func TestThePageAndTheReadmeStateTheFloorThatIsChecked(t *testing.T) {
	sample := sampleProject(t, nil)
	oldest := must(sample.readFloor())
	if len(oldest.engines) != len(browsers) {
		t.Fatalf("the floor is only %q", oldest.words)
	}
	for name, text := range (fileSet{"page": must(sample.buildSite())["index.html"], "README": must(os.ReadFile("../../README.md"))}) {
		if !bytes.Contains(text, []byte(oldest.words)) {
			t.Errorf("the %s does not say %s", name, oldest.words)
		}
	}
}

func TestABrowserBelowTheFloorCanReadTheScript(t *testing.T) {
	if newer := regexp.MustCompile(`.{20}(\?\?|\?\.\D|catch\{)`).FindString(must(sampleProject(t, nil).bundleWithGo("boot.js"))); newer != "" {
		t.Errorf("Safari 12 would stop at %s", newer)
	}
}
