// Shows the right home screen, starts the Go program and explains any failure
// to start or to keep running. The packer inlines it just after #app, so that
// its first half runs before the first paint.

import { offerArt } from "./art.js";
import { downloadAll, instantiate } from "./download.js";
import { hostEbiten } from "./ebiten.js";
import { exportStored, handOver, readStored } from "./files.js";
import { meetsFloor, runsWebAssembly } from "./floor.js";
import { outline } from "./outline.js";
import { hostRoom } from "./room_host.js";
import { ROOM_PARAMETER } from "./room_link.js";
import { becomeRoom } from "./room_window.js";
import { afterPaint, measureSpots, watchSpots } from "./spots.js";

const KIOSK_RETRY_MS = 5000;
const USUAL_FONT_PX = 16;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
/** The single file has none. */
const manifest = document.querySelector('link[rel="manifest"]');
const query = readQuery();
const kiosk = query.has("kiosk") || Boolean(readStorage((storage) => storage.getItem("pegderby-kiosk/always")));
const language = chooseLanguage();
let troubled = false;

/** Forgives what mail and chat do to a link, as Go will when it reads the whole of it. */
function readQuery() {
  const search = location.search.toLowerCase().replace(/[).,;!]+$/, "");
  return new URLSearchParams(search.replace(/\?|&(amp;)+/g, "&"));
}

/**
 * Even naming localStorage throws where the browser blocks it.
 * @template T
 * @param {(storage: Storage) => T} read
 */
function readStorage(read) {
  try {
    return read(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} id */
function copyTemplate(id) {
  const template = document.getElementById(id);
  return template instanceof HTMLTemplateElement ? document.importNode(template.content, true) : null;
}

function chooseLanguage() {
  const remembered = readStorage((storage) => storage.getItem(kiosk ? "pegderby-kiosk/language" : "pegderby/language"));
  const wishes = [query.get("lang"), remembered, ...navigator.languages];
  const codes = wishes.map((tag) => tag?.trim().toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => document.getElementById(`home-saved-${code}`)) ?? "en";
}

function showHome() {
  if (kiosk) {
    document.documentElement.dataset.phase = "loading";
    return;
  }
  const saved = readStorage((storage) => Object.keys(storage).some((key) => key.startsWith("pegderby/head/")));
  app.append(copyTemplate(`home-${saved ? "saved" : "new"}-${language}`) ?? "");
}

/**
 * Gives Go the art, and what the player did before Go was there to
 * hear it. Go takes over by setting `early` to null.
 * @param {Promise<ReturnType<typeof offerArt>>} art
 */
function offerToGo(art) {
  /** @type {Element[] | null} */
  let early = [];
  /** @param {Element | null} control */
  const keep = (control) => {
    if (!early || !control || early.includes(control)) return;
    early.push(control);
    control.setAttribute("aria-busy", "true");
  };
  app.addEventListener("click", (event) => keep(/** @type {Element} */ (event.target).closest("button")));
  app.addEventListener("submit", (event) => {
    if (!early) return;
    event.preventDefault();
    keep(/** @type {Element} */ (event.target));
  });
  const room = hostRoom();
  globalThis.pegderby = {
    room,
    art,
    measureSpots: () => room.borrower()?.spots ?? measureSpots(),
    watchSpots(measure) {
      watchSpots(measure);
      room.on("moved", measure);
    },
    pixelRatio: () => room.borrower()?.ratio ?? devicePixelRatio,
    afterPaint,
    outline,
    handOver,
    exportStored: () => readStored().then(exportStored),
    get early() {
      return early;
    },
    set early(next) {
      for (const control of early ?? []) control.removeAttribute("aria-busy");
      early = next;
    },
  };
}

/** A device that forces its own colours gets the game's high contrast in their place. */
function followContrast() {
  const wish = matchMedia("(forced-colors: active), (prefers-contrast: more)");
  wish.onchange = () => document.documentElement.toggleAttribute("data-contrast", wish.matches);
  if (wish.matches) document.documentElement.setAttribute("data-contrast", "");
}

/** The root's size follows the window, so the browser's own font size reaches the styles as a factor. */
function followFontSize() {
  const ruler = document.createElement("div");
  ruler.style.cssText = "position: fixed; width: 1em; font: medium serif; visibility: hidden";
  document.body.append(ruler);
  // An observer reports before the first paint, and forces no layout of its own.
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const factor = contentRect.width / USUAL_FONT_PX;
    document.documentElement.style.setProperty("--browser-text", factor > 1 ? String(factor) : null);
  });
  observer.observe(ruler);
}

/**
 * Reads the saves first, since Safari opens the share sheet only straight after a tap.
 * @param {HTMLButtonElement} button
 */
async function offerExport(button) {
  const lines = await readStored();
  button.hidden = lines.length === 0;
  button.addEventListener("click", () => exportStored(lines));
}

/**
 * Shows a notice until its first button is pressed. The second exports the saves, if there are any.
 * @param {"browser" | "old" | "download" | "crash"} trouble
 */
async function notify(trouble) {
  const { lang, dataset } = document.documentElement;
  const phase = dataset.phase;
  const dialog = /** @type {HTMLDialogElement} */ (copyTemplate(`trouble-${trouble}-${lang}`)?.firstChild);
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  // The game's own key handlers must not take Space from the button.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dataset.phase = "trouble";
  if (dialog.showModal) dialog.showModal();
  else dialog.setAttribute("open", "");
  const [carryOn, rescue] = dialog.querySelectorAll("button");
  if (!kiosk) offerExport(rescue);
  await new Promise((pressed) => carryOn.addEventListener("click", pressed));
  if (trouble !== "old") return location.reload();
  dialog.remove();
  dataset.phase = phase;
}

/**
 * @param {"browser" | "download" | "crash"} trouble
 * @param {unknown} cause
 */
function explain(trouble, cause) {
  if (troubled) return;
  troubled = true;
  console.error(`Peg Derby stopped (${trouble}):`, cause);
  notify(trouble);
  if (kiosk && trouble !== "browser") setTimeout(() => location.reload(), KIOSK_RETRY_MS);
}

/**
 * The site's loader is at work already. The single file has none, and its addresses
 * are megabytes of data, which follow this script so as not to hold up the first paint.
 */
async function awaitDownloads() {
  if (!manifest) {
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
    return downloadAll(JSON.parse(document.getElementById("sources")?.textContent ?? ""));
  }
  const downloads = await globalThis.pegderbyDownloads;
  if (typeof downloads === "string") throw new Error(downloads);
  return downloads;
}

/** Go's runtime, made to report its end once instead of throwing at every later event. */
class WatchedGo extends Go {
  // Room for garbage, so that no collection falls in the start or the first board; page/collect.go then takes over.
  // WebAssembly never gives memory back, so a kiosk, which holds no long night, also has a ceiling.
  env = { GOGC: "700", GOMEMLIMIT: kiosk ? "44MiB" : "off" };
  exit = (/** @type {number} */ status) => this.stop(`exit status ${status}`);

  /** @param {unknown} cause */
  stop(cause) {
    this.exited = true;
    this._scheduledTimeouts.clear();
    explain("crash", cause);
  }

  /** @override */
  _resume() {
    try {
      if (!this.exited) super._resume();
    } catch (cause) {
      this.stop(cause);
    }
  }
}

async function start() {
  showHome();
  if (!runsWebAssembly() || (!manifest && !globalThis.DecompressionStream)) {
    explain("browser", "WebAssembly or DecompressionStream is missing or refused");
    return;
  }
  const downloads = awaitDownloads();
  const art = downloads.then(({ sheets }) => offerArt(sheets));
  offerToGo(art);
  // It is not locked out, since it may hold saves that are worth exporting.
  if (!meetsFloor()) await notify("old");
  try {
    const go = new WatchedGo();
    await art;
    go.run(await instantiate(await downloads, go.importObject)).catch((cause) => go.stop(cause));
  } catch (cause) {
    explain("download", cause);
  }
}

document.documentElement.lang = language;
if (kiosk) manifest?.setAttribute("href", "kiosk.webmanifest");
followContrast();
if (globalThis.ResizeObserver) followFontSize();
if (query.has(ROOM_PARAMETER)) {
  document.getElementById("symbols")?.removeAttribute("hidden");
  becomeRoom(app, copyTemplate(`room-${language}`));
} else {
  hostEbiten();
  start();
}
