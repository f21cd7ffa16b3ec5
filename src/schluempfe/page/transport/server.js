// The way to a server: HTTP and a socket.

import { Socket } from "./socket.js";

/** @type {import("./host.js").Transport} */
export const transport = {
  address: (path) => `/api/${path}`,
  request: (method, path, body) => fetch(`/api/${path}`, { method, body }),
  connect: (id, signal, listener) =>
    new Socket(`${location.origin.replace(/^http/, "ws")}/api/tables/${id}/socket`, signal, listener),
};
