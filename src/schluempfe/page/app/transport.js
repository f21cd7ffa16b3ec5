// The app's way to its host: a file where the build knew the answer, and else the engine.

import { transport as worker } from "../transport/worker.js";
import { engineReady } from "./engine.js";
import { askToKeepStorage } from "./offline.js";
import { settings, siteFile } from "./settings.js";

/** @param {string} path */
function prepared(path) {
  return Object.hasOwn(settings.answers, path) ? siteFile(settings.answers[path]).href : null;
}

/** @type {import("../transport/host.js").Transport} */
export const transport = {
  address: prepared,

  async request(method, path, body) {
    const file = method === "GET" && prepared(path);
    if (file) return fetch(file);
    const stores = method !== "GET" && /^(tables|games|boards|backup)\b/.test(path);
    if (stores) void askToKeepStorage();
    await engineReady(stores);
    return worker.request(method, path, body);
  },

  connect: (id, signal, listener) => worker.connect(id, signal, listener),
};
