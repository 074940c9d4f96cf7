// Starts the loader. The site has this at the top of its page, so that the download need not wait for the styles.

import { ROOM_PARAMETER } from "./room_link.js";

if (!new URLSearchParams(location.search).has(ROOM_PARAMETER)) {
  globalThis.pegderbyDownloads = new Promise((answer) => {
    const sources = JSON.parse(document.getElementById("sources")?.textContent ?? "");
    const loader = new Worker(sources.loader);
    loader.postMessage(sources);
    loader.onmessage = ({ data }) => answer(data);
    loader.onerror = () => answer(`${sources.loader} did not load`);
  });
}
