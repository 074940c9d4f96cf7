// A worker that downloads the program and the art, while the page's own thread lays out the home screen.

import { downloadAll, instantiate } from "./download.js";

/**
 * Runs the program with no page, where it rehearses the start and ends. Chromium compiles
 * each function on the thread that first calls it, and the page then finds that done.
 * @param {import("./download.js").Downloads} downloads
 */
async function rehearse(downloads) {
  // The few parts of Ebiten that are initialised before it ends expect a window.
  Object.assign(globalThis, { window: {} });
  const go = Object.assign(new Go(), { env: { GOGC: "off" } });
  await go.run(await instantiate(downloads, go.importObject));
}

addEventListener("message", async ({ data: sources }) => {
  const downloads = await downloadAll(sources).catch(String);
  postMessage(downloads);
  try {
    if (typeof downloads !== "string" && navigator.hardwareConcurrency > 1) await rehearse(downloads);
  } finally {
    close();
  }
});
