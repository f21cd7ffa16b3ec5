// The screens, and the bar that leads to them.

import { h } from "./core/dom.js";
import { language, switchLanguage, t } from "./core/i18n.js";
import { glyph } from "./core/icons.js";
import { startRouter } from "./core/router.js";
import { allowSound } from "./core/sound.js";

/** @type {import("./core/router.js").Route[]} */
const ROUTES = [
  {
    path: /^\/$/,
    title: t("New game"),
    styles: ["setup/setup.css"],
    load: () => import("./setup/screen.js"),
  },
  {
    path: /^\/t\/([\w-]+)$/,
    title: t("At the table"),
    styles: ["board/board.css", "table/table.css", "table/turn/turn.css", "table/cards/cards.css", "table/people/people.css", "table/menu/menu.css"],
    load: () => import("./table/screen.js"),
  },
  {
    path: /^\/t\/([\w-]+)\/replay$/,
    title: t("Replay"),
    styles: ["board/board.css", "table/table.css", "games/games.css"],
    load: () => import("./games/replay.js"),
  },
  {
    path: /^\/t\/([\w-]+)\/review$/,
    title: t("Review"),
    styles: ["board/board.css", "table/table.css", "coach/coach.css", "coach/review.css"],
    load: () => import("./coach/review.js"),
  },
  {
    path: /^\/games$/,
    title: t("My games"),
    styles: ["games/games.css"],
    load: () => import("./games/screen.js"),
  },
  {
    path: /^\/rules$/,
    title: t("Rules"),
    styles: ["rules/rules.css"],
    load: () => import("./rules/screen.js"),
  },
  {
    path: /^\/workshop$/,
    title: t("Workshop"),
    styles: ["workshop/workshop.css", "workshop/bench.css"],
    load: () => import("./workshop/screen.js"),
  },
];

/** @type {[href: string, icon: import("./core/icons.js").Glyph, label: string][]} */
const NAVIGATION = [
  ["/", "die", t("New game")],
  ["/games", "list", t("My games")],
  ["/rules", "book", t("Rules")],
  ["/workshop", "pencil", t("Workshop")],
];

const [code, name] = language === "de" ? ["en", "English"] : ["de", "Deutsch"];
const short = code.toUpperCase();
const switcher = { lang: code, title: name, "aria-label": `${short}: ${name}` };

document.querySelector("nav")?.append(
  ...NAVIGATION.map(([href, icon, label]) =>
    h("a", { href, title: label, "aria-label": label }, glyph(icon), h("span", {}, label)),
  ),
  h("button", { type: "button", ...switcher, onclick: () => switchLanguage(code) }, short),
);
for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, allowSound);
startRouter(ROUTES);
