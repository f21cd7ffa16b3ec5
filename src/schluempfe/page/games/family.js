// The family's table: how many games each name has finished, and won.

import { h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { glyph, smurfId, sprite } from "../core/icons.js";

/** @param {import("../protocol.js").Member[]} family */
export function familyTable(family) {
  const rows = family.map(({ name, colour, bot, games, wins }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, bot ? glyph("robot") : sprite(smurfId(colour ?? "red")), h("b", {}, say(name)))),
      h("td", {}, games),
      h("td", {}, wins),
    ),
  );
  /** @type {(picture: Node, title: string) => Node} */
  const column = (picture, title) => h("th", { scope: "col" }, h("span", {}, picture, title));
  const name = h("th", { scope: "col" }, h("span", { class: "sr-only" }, t("Name")));
  const head = h("tr", {}, name, column(sprite("die-5"), t("Games")), column(sprite("icon-winner"), t("Wins")));
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, rows));
  return rows.length > 0 && h("section", { class: "card family" }, h("h2", {}, t("The family's table")), table);
}
