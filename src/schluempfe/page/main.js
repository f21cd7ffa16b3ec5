// The screens, and the page's start.

import { t } from "./core/i18n.js";
import { fillMasthead } from "./core/masthead.js";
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
    styles: ["board/board.css", "table/table.css", "table/live.css", "table/telling/lessons.css", "table/cards/ending.css", "table/turn/turn.css", "table/cards/cards.css", "table/people/people.css", "table/menu/menu.css"],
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

if (document.getElementById("too-old")?.hidden) {
  fillMasthead();
  for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, allowSound);
  startRouter(ROUTES);
}
