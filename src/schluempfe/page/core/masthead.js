// The bar at the top: the ways to the screens, and the language.

import { siteFile } from "../app/settings.js";
import { href, inApp } from "../transport/addresses.js";
import { fill, h } from "./dom.js";
import { language, switchLanguage, t } from "./i18n.js";
import { glyph } from "./icons.js";
import { remember } from "./prefs.js";
import { onArrival } from "./router.js";
import { openDialog } from "./widgets.js";

/** @type {[path: string, icon: import("./icons.js").Glyph, label: string][]} */
const WAYS = [
  ["/", "die", t("New game")],
  ["/games", "list", t("My games")],
  ["/rules", "book", t("Rules")],
  ["/workshop", "pencil", t("Workshop")],
];

/** @type {[code: string, name: string][]} */
export const LANGUAGES = JSON.parse(document.getElementById("languages")?.textContent ?? "[]");

export function fillMasthead() {
  const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));
  const switcher = languageButton();
  onArrival((place) => fill(nav, links(place), switcher));
}

/** @param {URL} place */
function links({ pathname, searchParams }) {
  // During a game, the rules are that game's.
  const table = /^\/t\/([\w-]+)/.exec(pathname)?.[1] ?? searchParams.get("table");
  return WAYS.map(([path, icon, label]) => {
    const place = path === "/rules" && table ? `${path}?${new URLSearchParams({ table })}` : path;
    const current = path === pathname ? "page" : null;
    const attributes = { href: href(place), title: label, "aria-label": label, "aria-current": current };
    return h("a", attributes, glyph(icon), h("span", {}, label));
  });
}

/** One tap leads to the only other language, or else to the list. */
function languageButton() {
  const others = LANGUAGES.filter(([code]) => code !== language);
  const [code, name] = others.length === 1 ? others[0] : [language, t("Language")];
  const short = code.toUpperCase();
  const onclick = () => (code === language ? listLanguages() : choose(code));
  return h("button", { type: "button", lang: code, title: name, "aria-label": `${short}: ${name}`, onclick }, short);
}

function listLanguages() {
  const buttons = LANGUAGES.map(([code, name]) =>
    h("button", { type: "button", class: "button", lang: code, onclick: () => choose(code) }, name),
  );
  openDialog(t("Language"), buttons);
}

/** @param {string} code */
function choose(code) {
  if (!inApp) return switchLanguage(code);
  remember("language", code);
  location.replace(siteFile(`${code}.html${location.hash}`));
}
