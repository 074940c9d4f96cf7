// Package offline installs the service worker and tells whether the game would start with no network.
package offline

import (
	"pegderby/web/core/flow"
	"syscall/js"
	"time"
)

// startDelay keeps the worker's downloads out of the way of the first frames.
const startDelay = 500 * time.Millisecond

// Watch returns at once, then calls report with each new state. It does so
// from a goroutine of its own, never from a browser callback. The state also
// stands in <html data-offline>.
func Watch(report func(state string)) {
	last := ""
	go watch(func(state string) {
		if state != last {
			last = state
			js.Global().Get("document").Get("documentElement").Get("dataset").Set("offline", state)
			report(state)
		}
	})
}

func watch(report func(state string)) {
	window := js.Global()
	switch {
	case window.Get("document").Call("querySelector", `link[rel="manifest"]`).IsNull():
		report(flow.OfflineFile)
	case !window.Get("isSecureContext").Truthy():
		report(flow.OfflineInsecure)
	case !window.Get("navigator").Get("serviceWorker").Truthy():
		report(flow.OfflineUnsupported)
	default:
		follow(window.Get("navigator").Get("serviceWorker"), report)
	}
}

// follow registers the worker and reports on it for as long as the page lives.
func follow(workers js.Value, report func(state string)) {
	if !workers.Get("controller").Truthy() {
		report(flow.OfflinePreparing)
		time.Sleep(startDelay)
	}
	registration, registered := await(workers.Call("register", "sw.js"))
	// An extension that blocks service workers may answer with nothing.
	if !registered || !registration.Truthy() {
		report(flow.OfflineFailed)
		return
	}
	changes := make(chan struct{}, 1)
	noteChange := js.FuncOf(func(js.Value, []js.Value) any {
		select {
		case changes <- struct{}{}:
		default:
		}
		return nil
	})
	registration.Call("addEventListener", "updatefound", noteChange)
	running := js.Global().Get("document").Call("querySelector", `meta[name="pegderby-version"]`).Get("content").String()
	// A worker is not asked twice while it is being replaced, since a message would hold up its successor.
	asked := js.Null()
	// Another app on the same host name may clear the copy at any time. Asking again has the worker mend it.
	askAgain := js.FuncOf(func(js.Value, []js.Value) any {
		if !registration.Get("installing").Truthy() && !registration.Get("waiting").Truthy() {
			asked = js.Null()
			noteChange.Invoke()
		}
		return nil
	})
	js.Global().Call("addEventListener", "online", askAgain)
	js.Global().Get("document").Call("addEventListener", "visibilitychange", askAgain)
	for {
		for _, stage := range []string{"installing", "waiting", "active"} {
			if worker := registration.Get(stage); worker.Truthy() {
				worker.Call("addEventListener", "statechange", noteChange) // adding it again does nothing
			}
		}
		switch active := registration.Get("active"); {
		case !active.Truthy() && (registration.Get("waiting").Truthy() || registration.Get("installing").Truthy()):
			report(flow.OfflinePreparing)
		case !active.Truthy():
			report(flow.OfflineFailed)
		case !active.Equal(asked):
			asked = active
			askVersion(active, running, func(stored string) {
				if active.Equal(asked) {
					report(stateOf(running, stored))
				}
			})
		}
		<-changes
	}
}

func stateOf(running, stored string) string {
	switch stored {
	case "":
		return flow.OfflineFailed
	case running:
		return flow.OfflineReady
	default:
		return flow.OfflineUpdated
	}
}

// askVersion asks a worker which version it holds whole. It does not wait,
// because a worker that is replaced meanwhile never answers.
func askVersion(worker js.Value, running string, answered func(stored string)) {
	channel := js.Global().Get("MessageChannel").New()
	var hear js.Func
	hear = js.FuncOf(func(_ js.Value, args []js.Value) any {
		channel.Get("port1").Call("close")
		hear.Release()
		go answered(args[0].Get("data").String())
		return nil
	})
	channel.Get("port1").Set("onmessage", hear)
	worker.Call("postMessage", running, []any{channel.Get("port2")})
}

func await(promise js.Value) (value js.Value, fulfilled bool) {
	outcomes := make(chan js.Value, 1)
	hear := js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcomes <- args[0].Index(0)
		return nil
	})
	defer hear.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", hear)
	outcome := <-outcomes
	return outcome.Get("value"), outcome.Get("status").String() == "fulfilled"
}
