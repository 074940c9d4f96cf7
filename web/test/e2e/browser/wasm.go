//go:build !js

package browser

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed worker.js
var workerScript string

// Source returns the path of a file of the project, such as "web/shell/boot.js".
func Source(t T, name string) string {
	t.Helper()
	return filepath.Join(Dist(t, ""), "..", "..", name)
}

// GoForBrowser runs the go command for js/wasm in the project's top folder, and returns its output.
func GoForBrowser(t T, arguments ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.Command("go", arguments...)
	command.Dir, command.Env, command.Stderr = Source(t, ""), append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaints
	output, err := command.Output()
	check(t, "go "+strings.Join(arguments, " ")+"\n"+complaints.String(), err)
	return strings.TrimSpace(string(output))
}

// BuildWasm compiles a package stripped, with Go's usual inlining, and returns the program's path.
func BuildWasm(t T, source string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program.wasm")
	GoForBrowser(t, "build", "-trimpath", "-ldflags=-s -w", "-buildvcs=false", "-o", program, source)
	return program
}

// serveProgram hosts a blank page in place of the game, with a Go program as program.wasm and Go's wasm_exec.js.
func serveProgram(t T, program string) *Site {
	t.Helper()
	files := map[string]string{
		"/program.wasm": program,
		"/wasm_exec.js": filepath.Join(GoForBrowser(t, "env", "GOROOT"), "lib", "wasm", "wasm_exec.js"),
	}
	site := Serve(t, "/")
	site.Intercept(func(w http.ResponseWriter, r *http.Request, game http.Handler) {
		if r.URL.Path == "/" {
			fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,">`)
		} else if path, found := files[r.URL.Path]; found {
			http.ServeFile(w, r, path)
		} else {
			game.ServeHTTP(w, r)
		}
	})
	return site
}

// RunWasm runs a Go program to its end and returns what it printed. It runs in
// a worker, where a test is free to provide a document of its own.
func RunWasm(t T, program string, arguments ...string) (output string, status int) {
	t.Helper()
	page := New(t, At(serveProgram(t, program)))
	page.Visit("")
	argv, _ := json.Marshal(append([]string{"program"}, arguments...)) // strings always can be
	result := Eval[struct {
		Output string `json:"output"`
		Status int    `json:"status"`
	}](page, fmt.Sprintf(`new Promise((ended, failed) => {
		const script = new Blob(['importScripts("', location.href, 'wasm_exec.js");', %s], {type: "text/javascript"});
		const worker = new Worker(URL.createObjectURL(script));
		worker.onmessage = ({data}) => ended(data);
		worker.onerror = ({message}) => failed(new Error(message));
		worker.postMessage({address: location.href + "program.wasm", argv: %s});
	})`, Quote(workerScript), argv))
	return result.Output, result.Status
}
