// For a test that is not about loading. The page takes the compiled game from the tab that opened it: see warm.go.

// Pages on two ports may reach each other once both have named their domain.
Object.assign(document, { domain: location.hostname });
// A service worker would download it all the same, so registering one never ends.
ServiceWorkerContainer.prototype.register = () => new Promise(() => {});

/** Answers as web/shell/loader.js does. */
class Loader {
  /** @param {{data: import("../../../shell/download.js").Downloads}} _answer */
  onmessage(_answer) {}
  /** @param {import("../../../shell/download.js").Sources} sources */
  postMessage({ wasm, data, sprites }) {
    const { held } = opener;
    const sheets = Object.fromEntries(Object.entries(sprites).map(([name, file]) => [name, new Blob([held[file]])]));
    queueMicrotask(() => this.onmessage({ data: { code: held[wasm], data: held[data], sheets } }));
  }
}
Object.assign(window, { Worker: Loader });
