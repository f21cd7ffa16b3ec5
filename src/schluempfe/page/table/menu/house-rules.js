// The house rules of this game, where they differ from the usual ones.

import { h } from "../../core/dom.js";
import { say, t } from "../../core/i18n.js";
import { sprite } from "../../core/icons.js";

/** @import { Table } from "../../protocol.js" */

/**
 * As small signs, which stay in sight during the game.
 * @param {Table} table
 */
export function houseSigns({ house }) {
  const words = `${t("House rules")}: ${house.map(({ says }) => say(says)).join(" ")}`;
  const attributes = { class: "house-signs", role: "img", title: words, "aria-label": words };
  return house.length > 0 && h("span", attributes, house.map(({ rule }) => sprite(`icon-${rule}`)));
}

/**
 * The same signs with their words.
 * @param {Table} table
 */
export function houseList({ house }) {
  const items = house.map(({ rule, says }) => h("li", {}, sprite(`icon-${rule}`), h("span", {}, say(says))));
  return house.length > 0 && h("section", { class: "house-list" }, h("h3", {}, t("House rules")), h("ul", {}, items));
}
