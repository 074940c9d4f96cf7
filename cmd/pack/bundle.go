package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundleStyles joins the style sheets and publishes what their url()s name.
func (p project) bundleStyles(publish publisher) (string, error) {
	var entry strings.Builder
	for _, name := range p.find(styleSheets...) {
		fmt.Fprintf(&entry, "@import %q;\n", "./"+name)
	}
	return p.bundle(entry.String(), api.LoaderCSS, api.Plugin{
		Name: "publish",
		Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: ".*"}, func(link api.OnResolveArgs) (api.OnResolveResult, error) {
				if link.Kind != api.ResolveCSSURLToken || strings.HasPrefix(link.Path, "data:") || strings.HasPrefix(link.Path, "#") {
					return api.OnResolveResult{}, nil
				}
				data, err := os.ReadFile(filepath.Join(link.ResolveDir, link.Path))
				return api.OnResolveResult{Path: publish(link.Path, data), External: true}, err
			})
		},
	})
}

// bundleWithGo joins a script of the shell to the support script of the Go that is in use.
func (p project) bundleWithGo(script string) (string, error) {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("asking go for its GOROOT: %w", err)
	}
	support := filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js")
	return p.bundle(fmt.Sprintf("import %q; import %q;", support, "./web/shell/"+script), api.LoaderJS)
}

func (p project) bundle(entry string, loader api.Loader, plugins ...api.Plugin) (string, error) {
	root, err := filepath.Abs(p.root)
	if err != nil {
		return "", err
	}
	oldest, err := p.readFloor()
	if err != nil {
		return "", err
	}
	result := api.Build(api.BuildOptions{
		Stdin:             &api.StdinOptions{Contents: entry, ResolveDir: root, Loader: loader},
		AbsWorkingDir:     root,
		Bundle:            true,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Plugins:           plugins,
		Engines:           oldest.engines,
		// A browser far below the floor must still get as far as showing that it is too old.
		Target:    api.ES2017,
		Supported: map[string]bool{"inset-property": false, "media-range": false},
	})
	// A warning is usually a typing slip that the browser would skip in silence.
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		return "", errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}

// styleSheets gives the order of the cascade: a sheet may override those before it. The floors come in
// their own order. Within one, what the others build on is named first, and the rest follow by name.
var styleSheets = []string{
	"web/shell/styles/*.css",
	"web/kit/view/*.css", "web/kit/*/*.css",
	"web/board/tableview/*.css", "web/board/pegboard/*.css", "web/board/rolllist/*.css", "web/board/tally/*.css", "web/board/*/*.css",
	"web/parts/*/*.css",
	"web/screens/*/*.css",
	"web/games/*/*/*.css", "web/games/*/*.css",
}
