// Shows the screen that belongs to the address, and follows links without loading the page again.

import { currentPlace, href, placeOf } from "../transport/addresses.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { button, linkButton, signpost } from "./widgets.js";

/**
 * What a screen is given. `params` are the groups of its path, and `signal` aborts when it is left.
 * @typedef {{params: string[], query: URLSearchParams, signal: AbortSignal}} Visit
 */
/**
 * @typedef {object} Route
 * @property {RegExp} path
 * @property {string} title
 * @property {string[]} styles Stylesheets, relative to the page's folder.
 * @property {() => Promise<{show: (visit: Visit) => Promise<Node> | Node}>} load
 */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const GAME_TITLE = document.title;
/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();
/** @type {Route[]} */
let routes = [];
/** @type {((place: URL) => void)[]} */
const listeners = [];
/** @type {(screen: Node) => void} */
let shown;
let visit = new AbortController();

/** @param {Route[]} all */
export function startRouter(all) {
  routes = all;
  addEventListener("popstate", () => void showScreen());
  document.addEventListener("click", followLink);
  void showScreen();
}

/** @param {(place: URL) => void} listener Called on the way to each screen. */
export function onArrival(listener) {
  listeners.push(listener);
}

/** Resolves once the first screen stands. */
export const firstScreen = new Promise((resolve) => (shown = resolve));

/** @param {string} place Such as "/games". */
export async function navigate(place) {
  history.pushState(null, "", href(place));
  await showScreen();
  scrollTo(0, 0);
  if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
}

/** @param {string} path Relative to the page's folder. */
export function loadStyle(path) {
  const loading =
    stylesheets.get(path) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        stylesheets.delete(path);
        reject(new TypeError(path));
      };
      const sheet = new URL(`../${path}`, import.meta.url).href;
      document.head.append(h("link", { rel: "stylesheet", href: sheet, onload, onerror }));
    });
  stylesheets.set(path, loading);
  return loading;
}

/**
 * Replaces the screen with the reason why it cannot be shown.
 * @param {unknown} error
 */
export function showFailure(error) {
  visit.abort();
  closeDialogs();
  // A failed import or stylesheet is a TypeError, in the browser's own words.
  const worded = error instanceof Error && !(error instanceof TypeError);
  if (!worded) console.error(error);
  const text = worded ? error.message : t("The game cannot be reached. Is it still running?");
  const retry = button("again", t("Try again"), () => location.reload());
  present(signpost("icon-river", t("That did not work"), text, retry, newGameLink()));
}

/** @param {Node} screen */
function present(screen) {
  fill(main, screen);
  main.setAttribute("aria-busy", "false");
  // For the stylesheets. `:has()` this high up would restyle the whole page at every change.
  document.documentElement.dataset.screen = main.firstElementChild?.className;
  shown(screen);
}

export function newGameLink() {
  return linkButton("die", t("New game"), href("/"), { class: "button primary" });
}

async function showScreen() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const place = currentPlace();
  const { pathname: path, searchParams: query } = place;
  const route = routes.find((each) => each.path.test(path));
  closeDialogs();
  main.setAttribute("aria-busy", "true");
  document.title = route ? `${route.title} · ${GAME_TITLE}` : GAME_TITLE;
  for (const listener of listeners) listener(place);
  try {
    const screen = route ? await build(route, path, query, signal) : lost();
    if (!signal.aborted) present(screen);
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  }
}

/**
 * @param {Route} route
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
async function build(route, path, query, signal) {
  const [screen] = await Promise.all([route.load(), ...route.styles.map(loadStyle)]);
  signal.throwIfAborted();
  const params = route.path.exec(path)?.slice(1) ?? [];
  return screen.show({ params, query, signal });
}

function lost() {
  const text = t("There is no page at this address.");
  return signpost("icon-fork", t("Lost in the forest"), text, newGameLink());
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.target || link.hasAttribute("download") || event.defaultPrevented) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const place = placeOf(link.href);
  if (!place || !routes.some((route) => route.path.test(place.pathname))) return;
  event.preventDefault();
  void navigate(place.pathname + place.search + place.hash);
}
