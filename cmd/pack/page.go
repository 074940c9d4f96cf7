package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"html"
	"strings"
	"text/template"

	"github.com/evanw/esbuild/pkg/api"
)

// page holds the blanks of web/shell/index.html.
type page struct {
	Installable bool
	Version     string
	Icon        string
	Style       string
	EarlyScript string
	Script      string
	FirstFonts  []string
	Sources     string
	Symbols     string
	Licences    string
	Floor       string
	Languages   []string
	Homes       []home
}

// home is a prerendered home screen that boot.js finds by its ID.
type home struct{ ID, HTML string }

// firstFonts are fetched ahead of the styles, since the page is laid out again when one arrives.
const firstFonts = "assets/fonts/*-latin.woff2"

// Troubles lists the failures that boot.js can explain.
func (page) Troubles() []string { return []string{"browser", "old", "download", "crash"} }

// Policy is the Content-Security-Policy: the page's own scripts and style
// sheet, by their hashes, and nothing from any other origin.
func (shell page) Policy() string {
	own := "data:"
	if shell.Installable {
		own = "'self'"
	}
	rules := []string{
		"default-src 'none'",
		"script-src " + hashSource(shell.EarlyScript) + " " + hashSource(shell.Script) + " 'wasm-unsafe-eval'",
		"style-src " + hashSource(shell.Style),
		"font-src " + own,
		"connect-src " + own,
		"base-uri 'none'",
		"form-action 'none'",
	}
	if shell.Installable {
		rules = append(rules, "img-src 'self' data: blob:", "manifest-src 'self'", "worker-src 'self'")
	} else {
		rules = append(rules, "img-src data: blob:")
	}
	return strings.Join(rules, "; ")
}

func hashSource(text string) string {
	digest := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(digest[:]) + "'"
}

func (p project) composePage(publish publisher) (page, error) {
	oldest, err := p.readFloor()
	shell := page{Languages: p.languages, Floor: oldest.words}
	if err != nil {
		return shell, err
	}
	icon, err := p.read("assets/art/icon.svg")
	if err != nil {
		return shell, err
	}
	shell.Icon = publish("icon.svg", icon)
	symbols, err := p.read("assets/art/horse-symbol.svg")
	if err != nil {
		return shell, err
	}
	for _, name := range p.find("assets/fonts/*LICENSE.txt") {
		licence, err := p.read(name)
		if err != nil {
			return shell, err
		}
		shell.Licences += string(licence) + "\n"
	}
	shell.Symbols = string(symbols)
	for _, language := range p.languages {
		shell.Homes = append(shell.Homes,
			home{"home-new-" + language, p.prerender(language, false)},
			home{"home-saved-" + language, p.prerender(language, true)})
	}
	for _, name := range p.find(firstFonts) {
		font, err := p.read(name)
		if err != nil {
			return shell, err
		}
		shell.FirstFonts = append(shell.FirstFonts, publish(name, font))
	}

	if shell.Style, err = p.bundleStyles(publish); err != nil {
		return shell, err
	}
	if shell.EarlyScript, err = p.bundle(`import "./web/shell/early.js"`, api.LoaderJS); err != nil {
		return shell, err
	}
	if shell.Script, err = p.bundleWithGo("boot.js"); err != nil {
		return shell, err
	}
	shell.Sources, err = p.listSources(publish)
	return shell, err
}

// listSources tells the page, in JSON, where the wasm, its loader and the sprites are.
func (p project) listSources(publish publisher) (string, error) {
	sprites := map[string]string{}
	for _, name := range p.find("assets/sprites/*.webp") {
		data, err := p.read(name)
		if err != nil {
			return "", err
		}
		sprites[baseName(name)] = publish(name, data)
	}
	loader, err := p.bundleWithGo("loader.js")
	if err != nil {
		return "", err
	}
	sources, err := json.Marshal(map[string]any{
		"loader": publish("loader.js", []byte(loader)),
		"wasm":   publish("game.wasm", p.game.code), "data": publish("data.wasm", p.game.data), "sprites": sprites,
	})
	return string(sources), err
}

// render uses text/template because html/template would rewrite the script
// and the style sheet, which have to match their hashes.
func (p project) render(shell page) ([]byte, error) {
	source, err := p.read("web/shell/index.html")
	if err != nil {
		return nil, err
	}
	say := func(language, key string) string { return html.EscapeString(p.say(language, key)) }
	layout, err := template.New("index.html").Funcs(template.FuncMap{"say": say}).Parse(string(source))
	if err != nil {
		return nil, err
	}
	var rendered bytes.Buffer
	err = layout.Execute(&rendered, shell)
	return rendered.Bytes(), err
}
