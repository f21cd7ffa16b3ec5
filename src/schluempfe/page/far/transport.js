// Adds tables on other devices to the app's transport, and opens its own to guests. All that
// concerns relays is loaded only when there is an invitation.

import { recall, remember } from "../core/prefs.js";
import { onArrival } from "../core/router.js";
import { currentPlace, replacePlace } from "../transport/addresses.js";
import { LATEST } from "../transport/relay/messages.js";
import { jsonResponse } from "./harmless.js";
import { forgetTable, hasGuests, invitations, latestTable, servedInvitations } from "./invitations.js";
import { farTable, farTableOnScreen, tableIdIn } from "./links.js";
import { outages } from "./outage.js";
import { farGames, forgetGame } from "./visited.js";
import { showWaiting } from "./waiting.js";

/** @import { Games, Table } from "../protocol.js" */
/** @import { Line, Listener, Transport } from "../transport/host.js" */
/** @import { FarTable } from "./links.js" */

const HAS_OWN = "has-own-games";
const loadHosting = () => import("./hosting.js").then(({ hosting }) => hosting);
const loadGuest = () => import("./guest.js").then(({ guest }) => guest);

/**
 * @param {Transport} own
 * @returns {Transport}
 */
export function withFarTables(own) {
  /** @param {boolean} [takeOver] */
  const serve = (takeOver) => servedInvitations().length && loadHosting().then((hosting) => hosting.refresh(takeOver), () => {});
  addEventListener("storage", () => serve(false));
  void serve();
  let visiting = "";
  onArrival(() => {
    takeKey();
    const token = guestOnScreen()?.token ?? "";
    if (token && token !== visiting) Promise.all([showWaiting(), loadGuest()]).catch(() => {});
    visiting = token;
  });
  outages.addEventListener("change", () => guestOnScreen() && showWaiting());

  return {
    address: own.address,
    async request(method, path, body) {
      const id = tableIdIn(path) ?? "";
      const far = resolved(id);
      if (typeof far === "string") return askOwn(own, method, id ? path.replace(id, far) : path, body);
      // The host's own page gets the coach ready.
      return path.endsWith("/coach") ? new Response(null, { status: 204 }) : askFar(own, far, method, path, body);
    },
    connect(id, signal, listener) {
      const far = resolved(id);
      if (typeof far === "string") return own.connect(far, signal, inviting(listener));
      /** @type {Line | undefined} */
      let line;
      void loadGuest().then((guest) => signal.aborted || (line = guest.connect(far, signal, listener)));
      return { send: (message) => line?.send(message) ?? false };
    },
  };
}

/**
 * The id of a table on this device, whose own link may have been opened here too, or a far table.
 * @param {string} id
 */
function resolved(id) {
  const far = farTable(id);
  const mine = far && invitations().find(({ token }) => token === far.token);
  if (!far || !mine) return far ?? id;
  return far.table === LATEST ? latestTable(mine) : far.table;
}

function guestOnScreen() {
  const far = farTableOnScreen();
  return far && typeof resolved(far.token) !== "string" ? far : null;
}

/** Chats break a link with a second `#`, so a seat's key comes in the query. */
function takeKey() {
  const { pathname, searchParams } = currentPlace();
  const key = searchParams.get("key");
  searchParams.delete("key");
  if (key && farTableOnScreen()) replacePlace(`${pathname}?${searchParams}#${new URLSearchParams({ key })}`);
}

/**
 * Keeps a table's invitation served while its host comes to it.
 * @param {Listener} listener
 * @returns {Listener}
 */
function inviting(listener) {
  /** @type {Table | undefined} Until the state that follows it. */
  let news;
  return {
    lost: listener.lost,
    message(message) {
      listener.message(message);
      if (message.type === "table") news = message;
      if (message.type !== "state" || !news) return;
      const table = news;
      news = undefined;
      if (hasGuests(table)) loadHosting().then((hosting) => hosting.invite(table, message.phase === "over"), () => {});
    },
  };
}

/**
 * @param {Transport} own
 * @param {string} method
 * @param {string} path
 * @param {string | Blob} [body]
 */
async function askOwn(own, method, path, body) {
  const [route, query] = `${method} ${path}`.split("?");
  if (method === "POST" && /^(tables|games|backup)\b/.test(path)) remember(HAS_OWN, true);
  // Someone who has only ever been a guest need not wait for the engine to see their games.
  const onlyGuest = farGames().length > 0 && !recall(HAS_OWN, false);
  if (route === "GET family" && onlyGuest) return jsonResponse({ family: [] });
  if (route === "GET games" && farGames().length) return allGames(onlyGuest ? null : own, Number(new URLSearchParams(query).get("offset")));
  const response = await own.request(method, path, body);
  if (method === "DELETE" && response.ok) forgetTable(tableIdIn(path) ?? "");
  return response;
}

/**
 * All far games stand on the first page.
 * @param {Transport | null} own
 * @param {number} offset
 */
async function allGames(own, offset) {
  const far = farGames();
  const response = await own?.request("GET", `games?offset=${Math.max(0, offset - far.length)}`);
  if (response && (offset || !response.ok)) return response;
  /** @type {Games} */
  const page = (await response?.json()) ?? { games: [], more: false };
  return jsonResponse({ ...page, games: [...far, ...page.games].sort((a, b) => b.updated - a.updated) });
}

/**
 * @param {Transport} own
 * @param {FarTable} far
 * @param {string} method
 * @param {string} path
 * @param {string | Blob} [body]
 */
async function askFar(own, far, method, path, body) {
  const guest = await loadGuest();
  const id = tableIdIn(path) ?? "";
  if (method === "DELETE") {
    // A host who is away learns nothing, and can give the seat to someone else later.
    guest.request(far, method, path).catch(() => {});
    forgetGame(id);
    return new Response(null, { status: 204 });
  }
  if (!/\/(print|branch)(\?|$)/.test(path)) return guest.request(far, method, path, String(body ?? ""));
  // These are made here, from the saved game: a document from the host could hold anything.
  const saved = await guest.request(far, "GET", `tables/${id}/export`);
  const created = saved.ok ? await askOwn(own, "POST", "games", await saved.text()) : saved;
  if (!created.ok) return created;
  const copy = (await created.json()).id;
  return own.request(method, path.replace(id, copy), body).finally(() => own.request("DELETE", `tables/${copy}`));
}
