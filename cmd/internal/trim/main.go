// Command trim writes an overlay for "go build" that leaves out of the page's
// program some parts of the standard library. The game runs the same without it,
// but its download is over budget.
package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	root := flag.String("goroot", "", "Go's own folder")
	moduleCache := flag.String("modcache", "", "Go's module cache")
	out := flag.String("out", "", "the folder for overlay.json and the files that it names")
	flag.Parse()
	log.SetFlags(0)
	log.SetPrefix("trim: ")

	wanted := cuts
	if strings.HasPrefix(*root, *moduleCache+string(filepath.Separator)) {
		log.Print("Go allows no overlay on a toolchain that it downloaded itself, so the game will be larger")
		wanted = nil
	}
	missed, err := writeOverlay(*root, *out, wanted)
	if err != nil {
		log.Fatal(err)
	}
	for _, file := range missed {
		log.Printf("%s differs in this version of Go, so the game will be larger", file)
	}
}

// writeOverlay makes the cuts that it can, and returns the files in which it could not.
func writeOverlay(root, out string, cuts []cut) (missed []string, err error) {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return nil, err
	}
	replacements := map[string]string{}
	for i, cut := range cuts {
		original := filepath.Join(root, "src", cut.file)
		source, err := os.ReadFile(cmp.Or(replacements[original], original)) // a file may be cut more than once
		if err != nil || strings.Count(string(source), cut.old) != 1 {
			missed = append(missed, cut.file)
			continue
		}
		// Not named .go, or it would count as one of the project's packages.
		replacements[original] = filepath.Join(out, fmt.Sprint(i, ".txt"))
		if err := os.WriteFile(replacements[original], []byte(strings.Replace(string(source), cut.old, cut.new, 1)), 0o644); err != nil {
			return nil, err
		}
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replacements})
	if err != nil {
		return nil, err
	}
	return missed, os.WriteFile(filepath.Join(out, "overlay.json"), overlay, 0o644)
}
