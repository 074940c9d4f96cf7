package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// deepProgram grows its stack and collects garbage, which read the tables that must survive, and then recovers and crashes.
const deepProgram = `package main

import "runtime"

func count(depth int) *int {
	if mine := new(1); depth > 0 {
		*mine += *count(depth - 1)
		return mine
	}
	runtime.GC()
	return new(0)
}

func main() { defer func() { panic(recover()) }(); panic(*count(5000)) }
`

func goForBrowser(t *testing.T, arguments ...string) string {
	t.Helper()
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return strings.TrimSpace(string(output))
}

func buildDeepProgram(t *testing.T) (path string, built []byte) {
	t.Helper()
	folder := t.TempDir()
	source, path := filepath.Join(folder, "deep.go"), filepath.Join(folder, "deep.wasm")
	if err := os.WriteFile(source, []byte(deepProgram), 0o644); err != nil {
		t.Fatal(err)
	}
	goForBrowser(t, "build", "-o", path, source)
	return path, must(os.ReadFile(path))
}

// A later Go could write what the packer does not know, and so leaves alone.
func TestThisVersionOfGoWritesWhatThePackerShrinks(t *testing.T) {
	_, built := buildDeepProgram(t)
	sections := map[int][]byte{}
	for in := (&wasmReader{rest: built[len(wasmHeader):]}); len(in.rest) > 0; {
		id := in.number()
		sections[id] = in.sized()
	}
	if code := sections[codeSection]; len(must(straightenJumps(code))) > len(code)*99/100 {
		t.Error("few jumps were straightened")
	}
	_, memory, _ := readSegments(sections[dataSection])
	before := bytes.Contains(memory, bucketsOf(500))
	if blankSpareBuckets(memory); !before || bytes.Contains(memory, bucketsOf(500)) {
		t.Error("the spare buckets were not found")
	}
}

func TestAProgramRunsAndSaysWhyItCrashedWithoutItsTraces(t *testing.T) {
	program, built := buildDeepProgram(t)
	runner := filepath.Join(goForBrowser(t, "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	for _, withTraces := range []bool{true, false} {
		packed, err := shrink(built, withTraces)
		if err == nil {
			err = os.WriteFile(program, packed, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		command := exec.Command("node", runner, program)
		command.Env = []string{}
		output, err := command.CombinedOutput()
		if trace := string(output); !strings.Contains(trace, "panic: 5000") || strings.Contains(trace, "main.main()") != withTraces || strings.Contains(trace, "deep.go:14") != withTraces {
			t.Errorf("with traces %v, it ended with %v:\n%s", withTraces, err, trace)
		}
	}
}
