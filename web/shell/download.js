// Fetches the Go program and the art, in the loader or, for the single file, in the page.

/** @typedef {{wasm: string, data: string, loader: string, sprites: Record<string, string>}} Sources */
/** @typedef {{code: WebAssembly.Module, data: WebAssembly.Module, sheets: Record<string, Blob>}} Downloads */

const WASM = "application/wasm";

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  return response;
}

/** @param {string} address */
async function compile(address) {
  const response = await download(address);
  const type = response.headers.get("Content-Type");
  // The response itself is the quickest to read. But some hosts do not know the type, and the single file holds it gzipped.
  if (type === WASM) return WebAssembly.compileStreaming(response);
  const bytes = address.startsWith("data:")
    ? response.body?.pipeThrough(new DecompressionStream("gzip"))
    : response.body;
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": WASM } }));
}

/**
 * Every sheet is fetched, so that a game goes on if the network does not. The program is asked for first, since it takes longest.
 * @param {Sources} sources
 * @returns {Promise<Downloads>}
 */
export async function downloadAll(sources) {
  const [code, data, ...sheets] = await Promise.all([
    compile(sources.wasm),
    compile(sources.data),
    ...Object.entries(sources.sprites).map(async ([name, address]) => [name, await (await download(address)).blob()]),
  ]);
  return { code, data, sheets: Object.fromEntries(sheets) };
}

/**
 * Returns the program, ready to run. Its data is a second module, which fills the memory of the first.
 * @param {Downloads} downloads
 * @param {WebAssembly.Imports} imports
 */
export async function instantiate({ code, data }, imports) {
  const instance = await WebAssembly.instantiate(code, imports);
  await WebAssembly.instantiate(data, { code: instance.exports });
  return instance;
}
