// Starts a WebAssembly module that was written into this script, and carries text to and from it.
/* exported loadModule, readText, withText */

const BAD_FILE = 8; // WASI's EBADF

/**
 * @typedef {{memory: WebAssembly.Memory} & Record<string, (...numbers: (number | boolean)[]) => number>} Module
 */

/**
 * @param {string} packed the module, gzipped and then in base64
 * @param {WebAssembly.ModuleImports} page what it may call
 * @returns {Promise<Module>}
 */
async function loadModule(packed, page) {
  const gzipped = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const stream = gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
  /** @type {(encoding: number, bytes: number, size: number, out: number, capacity: number) => number} */
  const decode_text = (encoding, bytes, size, out, capacity) => {
    const view = (/** @type {number} */ at, /** @type {number} */ count) => new Uint8Array(module.memory.buffer, at >>> 0, count);
    try {
      const text = new TextDecoder(readText(module, encoding), { fatal: true }).decode(view(bytes, size));
      return new TextEncoder().encodeInto(text, view(out, capacity)).written ?? -1;
    } catch {
      return -1;
    }
  };
  // The C library names these for its standard streams, which nothing here writes to.
  const noFile = () => BAD_FILE;
  const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer(), {
    page: { ...page, decode_text },
    wasi_snapshot_preview1: { fd_close: noFile, fd_seek: noFile, fd_write: noFile },
  });
  const module = /** @type {Module} */ (/** @type {unknown} */ (instance.exports));
  module._initialize();
  return module;
}

const decoder = new TextDecoder();

/**
 * @param {Module} module
 * @param {number} address of a C string
 */
function readText(module, address) {
  const bytes = new Uint8Array(module.memory.buffer, address >>> 0);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * Lends the module a copy of the text for the length of one call.
 * @template T
 * @param {Module} module
 * @param {string} text
 * @param {(address: number) => T} use
 * @returns {T}
 */
function withText(module, text, use) {
  const bytes = new TextEncoder().encode(`${text}\0`);
  const address = module.malloc(bytes.length) >>> 0;
  if (!address) throw new RangeError("out of memory");
  new Uint8Array(module.memory.buffer, address).set(bytes);
  try {
    return use(address);
  } finally {
    module.free(address);
  }
}
