// Starts Pyodide from the files that the build has made.

import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { EMPTY_ZIP, ENVIRONMENT, LIBRARY } from "./layout.js";

/** @import { Downloads } from "./downloads.js" */

const HELD = "held:/";
const TIDY_MS = 5000;
const TO_BOOT = ["interpreter", "glue", "boot", "game"];
const AFTER_BOOT = ["table", "drawings"];

/**
 * @param {Downloads} downloads
 * @param {string} module
 * @returns {Promise<any>} The Python module, imported.
 */
export async function startPython(downloads, module) {
  downloads.expect([...TO_BOOT, ...AFTER_BOOT]);
  const inflated = await Promise.all(TO_BOOT.map((name) => downloads.inflated(name)));
  // On a slow line these arrive while Python boots.
  const [later, pyodide] = await Promise.all([Promise.all(AFTER_BOOT.map((name) => downloads.plain(name))), boot(inflated)]);
  const { Packs } = pyodide.pyimport("schluempfe.hosts.browser.packs");
  const packs = Packs(downloads.blocking.bind(downloads), (/** @type {any} */ bytes) => unpack(pyodide.FS, bytes.toJs()));
  for (const pack of later) packs.install(pack);
  setInterval(() => packs.discard_imported(), TIDY_MS);
  return pyodide.pyimport(module);
}

/** @param {Uint8Array<ArrayBuffer>[]} inflated */
async function boot([interpreter, glue, ...packs]) {
  const script = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  const { default: createPyodideModule } = await import(script);
  URL.revokeObjectURL(script);
  return withFiles({ "pyodide.asm.wasm": interpreter, "python_stdlib.zip": EMPTY_ZIP }, () =>
    loadPyodide({
      indexURL: HELD,
      createPyodideModule,
      lockFileContents: /** @type {any} */ ({ info, packages: {} }),
      env: { ...ENVIRONMENT },
      // Pyodide keeps this function, which must then not keep the packs.
      fsInit: async (FS) => packs.splice(0).forEach((pack) => unpack(FS, pack)),
    }),
  );
}

/**
 * Pyodide can only fetch these files, and would hang if that failed. So it gets them from memory.
 * @template T
 * @param {Record<string, Uint8Array<ArrayBuffer>>} files
 * @param {() => Promise<T>} load
 */
async function withFiles(files, load) {
  const usual = globalThis.fetch;
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (address) => new Response(files[String(address).slice(HELD.length)], { headers });
  try {
    return await load();
  } finally {
    globalThis.fetch = usual;
  }
}

/**
 * A pack is a line of JSON with each file's path and size, and then their contents.
 * @param {any} FS
 * @param {Uint8Array} pack
 */
function unpack(FS, pack) {
  let at = pack.indexOf(10) + 1;
  const folders = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const file = `${LIBRARY}/${path}`;
    const folder = file.slice(0, file.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    // A copy, so that each file's memory can be freed by itself.
    FS.writeFile(file, pack.slice(at, (at += size)), { canOwn: true });
  }
}
