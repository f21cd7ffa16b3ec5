// The script of both workers: the one that runs the tables, and its thinker.

import { DownloadError, Downloads } from "./downloads.js";
import { startPython } from "./python.js";
import { Records } from "./records.js";
import { Thinker } from "./thinker.js";

/** @import { Failure, FromEngine, Start, ToEngine } from "../../../page/transport/engine/messages.js" */

/** @type {(message: FromEngine | Uint8Array) => void} */
const post = (message) => postMessage(message);

class StorageError extends Error {}

/** @param {Start} start */
async function runTables({ files, database }) {
  const opening = Records.open(database, () => post({ type: "failed", cause: "superseded" })).catch((error) => {
    throw new StorageError(error?.name);
  });
  const downloads = new Downloads(files, (loaded, total) => post({ type: "progress", loaded, total }));
  const [records, python] = await Promise.all([opening, startPython(downloads, "schluempfe.hosts.browser.host")]);
  const thinker = new Thinker(files);
  const host = python.Host(
    records,
    (/** @type {any} */ job) => thinker.think(job.toJs()),
    (/** @type {string} */ message, /** @type {any} */ body) => post({ ...JSON.parse(message), body: body?.toJs() }),
  );
  const receive = host.receive;
  post({ type: "ready" });
  return (/** @type {ToEngine & {body?: Uint8Array}} */ { body, ...message }) => receive(JSON.stringify(message), body);
}

/** @param {{files: import("./downloads.js").Files}} start */
async function think({ files }) {
  const { work } = await startPython(new Downloads(files, () => {}), "schluempfe.hosts.browser.jobs");
  for (const file of Object.values(files)) delete file.content;
  return (/** @type {Uint8Array} */ job) => {
    const result = work(job);
    post(result.toJs());
    result.destroy();
  };
}

/** @param {unknown} error */
function fail(error) {
  /** @type {Failure} */
  let cause = "crashed";
  if (error instanceof DownloadError) cause = "download";
  else if (error instanceof StorageError) cause = error.message === "VersionError" ? "newer" : "storage";
  else console.error(error);
  post({ type: "failed", cause });
}

addEventListener("unhandledrejection", ({ reason }) => reason?.pyodide_fatal_error && fail(reason));

onmessage = ({ data }) => {
  const started = (self.name === "thinker" ? think : runTables)(data);
  started.catch(fail);
  onmessage = ({ data }) => started.then((receive) => receive(data)).catch(fail);
};
