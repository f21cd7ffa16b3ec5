// Who plays, whose turn it is, and how many of their Smurfs are home.

import { VILLAGE } from "../board/geometry.js";
import { h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { glyph, smurfId, sprite } from "../core/icons.js";

/** @import { Glyph } from "../core/icons.js" */
/** @import { Position, Seat, Table } from "../protocol.js" */

/**
 * @param {Seat} seat
 * @returns {[Glyph, string]}
 */
export function presence(seat) {
  if (seat.bot) return ["robot", t("Computer")];
  if (seat.stand_in) return ["robot", t("The computer stands in")];
  if (seat.free) return ["invite", t("Free seat")];
  return seat.present ? ["person", t("Here")] : ["sleep", t("Away")];
}

/**
 * @param {Position} position
 * @param {number} seat
 */
export function homeCount(position, seat) {
  return position.smurfs[seat].filter(([field]) => field === VILLAGE).length;
}

/**
 * A dot for each Smurf: home, black or on its way.
 * @param {Position} position
 * @param {number} seat
 */
export function progress(position, seat) {
  const dots = [...position.smurfs[seat]].reverse().map(([field, black]) => {
    if (field === VILLAGE) return sprite("mushroom-house");
    return h("i", { class: black ? "black" : "blue" });
  });
  const label = t("{count} in the village", { count: homeCount(position, seat) });
  return h("span", { class: "progress", role: "img", "aria-label": label }, dots);
}

/**
 * @param {Table} table
 * @param {Position} position
 * @param {number | null} active
 */
export function seatChips(table, position, active, live = true) {
  return table.seats.map((seat, index) => {
    const [icon, status] = presence(seat);
    const badge = { class: `badge ${icon}`, role: "img", title: status, "aria-label": status };
    const plain = icon === "person" && !table.remote;
    return h(
      "li",
      { "data-colour": seat.colour, "aria-current": index === active },
      h("span", { class: "avatar" }, sprite(smurfId(seat.colour))),
      live && !plain && h("span", badge, glyph(icon)),
      h("b", {}, say(seat.name)),
      progress(position, index),
    );
  });
}
