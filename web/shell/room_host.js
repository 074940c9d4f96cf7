// The host's end of the room's window. The game runs only here: it sends that window its view, is told
// where the board goes, and lends it the canvas. room_window.js is the other end.

import { isOurs, OUR_ORIGIN, ROOM_CHANNEL, ROOM_PARAMETER } from "./room_link.js";

// A window that is closed cannot be relied on to say so, so it is asked whether it is there.
// One that is being reloaded answers in time, and the host's screen need not change.
const ASK_MS = 1000;
const MOST_UNANSWERED = 3;

/** @typedef {import("./room_link.js").FromRoom} FromRoom */
/** @typedef {import("./room_link.js").FromHost} FromHost */

export function hostRoom() {
  const channel = new BroadcastChannel(ROOM_CHANNEL);
  /** @type {(FromRoom & {source: Window | null}) | null} */
  let room = null;
  let hasView = false;
  let lent = false;
  let asking = 0;
  let unanswered = 0;
  /** @type {{resized(): void, moved(): void}} */
  const listeners = { resized() {}, moved() {} };
  /** The room is sent one frame at a time, so that a slow one skips frames and never falls behind. */
  let awaited = false;
  /** @type {ImageBitmap | null} */
  let nextFrame = null;
  /** @type {HTMLCanvasElement | null} */
  let canvas = null;

  /** @param {FromHost} message */
  function send(message) {
    if (room?.source)
      room.source.postMessage({ ...message, to: room.id }, OUR_ORIGIN, message.frame ? [message.frame] : []);
    else if (room) channel.postMessage({ ...message, to: room.id });
    message.frame?.close();
  }

  function sendFrame() {
    if (awaited || !nextFrame) return;
    send({ frame: nextFrame });
    [awaited, nextFrame] = [true, null];
  }

  /** A page that was opened from the disk, or by a tab that has since closed, cannot be reached. */
  const reachableRoom = () => (OUR_ORIGIN === "*" ? null : room?.source);

  /**
   * A canvas loses its context with the page that it is in, so it must come back before the room's page goes.
   * @param {Event} event
   */
  function loseTouch({ currentTarget }) {
    if (currentTarget !== room?.source) return;
    room.source = null;
    placeCanvas();
  }

  /** Moves the canvas itself into the room's page, if that can be reached. Otherwise each frame is copied there. */
  function placeCanvas() {
    const holder = ((lent && reachableRoom()) || window).document;
    canvas ??= document.querySelector("body > canvas");
    if (canvas && canvas.ownerDocument !== holder) holder.body.append(canvas);
    // Ebiten sizes its canvas by the body, and measures that when the window resizes.
    const { style } = document.body;
    style.setProperty("--canvas-width", lent ? `${room?.width}px` : null);
    style.setProperty("--canvas-height", lent ? `${room?.height}px` : null);
    document.body.classList.toggle("canvas-lent", lent);
    dispatchEvent(new Event("resize"));
  }

  function forget() {
    clearInterval(asking);
    [room, lent, asking] = [null, false, 0];
    placeCanvas();
    listeners.resized();
  }

  function ask() {
    const isGone = ++unanswered > MOST_UNANSWERED;
    send(isGone ? { bye: true } : { ask: true });
    if (isGone) forget();
  }

  /** @param {MessageEvent<FromRoom>} event */
  function hear({ data, source }) {
    const was = room;
    const isKnown = data.id === was?.id;
    if (!data.width || (!isKnown && data.kind !== "hello")) return;
    if (!isKnown && hasView) send({ close: true });
    unanswered = 0;
    asking ||= setInterval(ask, ASK_MS);
    room = { ...data, source: /** @type {Window | null} */ (source) ?? (isKnown ? was.source : null) };
    reachableRoom()?.addEventListener("pagehide", loseTouch);
    if (data.kind === "hello" || data.kind === "drawn") awaited = false;
    sendFrame();
    const isResized = data.width !== was?.width || data.height !== was.height || data.ratio !== was.ratio;
    if (isResized || data.kind === "hello") {
      if (lent) placeCanvas();
      listeners.resized();
    }
    if (lent && data.spots !== was?.spots) listeners.moved();
  }

  channel.onmessage = hear;
  addEventListener("message", (event) => isOurs(event) && hear(event));
  // This sets the room looking for a host. It is said on arriving too, in case the last one crashed.
  const sayBye = () => channel.postMessage({ bye: true });
  addEventListener("pagehide", () => {
    if (room) forget();
    sayBye();
  });
  sayBye();

  return {
    /**
     * @param {keyof typeof listeners} change
     * @param {() => void} listener
     */
    on(change, listener) {
      listeners[change] = listener;
    },
    open: () =>
      Boolean(
        open(`?${ROOM_PARAMETER}&lang=${document.documentElement.lang}`, ROOM_CHANNEL, "popup,width=1280,height=720"),
      ),
    close() {
      send({ close: true });
      forget();
    },
    placeCanvas,
    size: () => (room ? [room.width, room.height] : [0, 0]),
    /** Returns how the room's page stands while the canvas is drawing for it. */
    borrower: () => (lent ? room : null),
    /**
     * @param {string} view is empty while this page has nothing for the room.
     * @param {boolean} lends says whether the canvas is to draw for it.
     */
    show(view, lends) {
      hasView = view !== "";
      send(hasView ? { view } : { bye: true });
      if (lends === lent) return;
      lent = lends;
      placeCanvas();
    },
    /** Copies the frame once Ebiten has flushed it, and before the browser wipes it. */
    drawn() {
      if (!lent || canvas?.ownerDocument !== document) return;
      queueMicrotask(async () => {
        const frame = await createImageBitmap(/** @type {HTMLCanvasElement} */ (canvas));
        nextFrame?.close();
        nextFrame = frame;
        sendFrame();
      });
    },
  };
}
