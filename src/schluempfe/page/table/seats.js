// Who plays, whose turn it is, and how many of their Smurfs are home.

import { VILLAGE } from "../board/geometry.js";
import { h } from "../core/dom.js";
import { say, t, tn } from "../core/i18n.js";
import { glyph, smurfId, sprite } from "../core/icons.js";

/** @import { Glyph } from "../core/icons.js" */
/** @import { Position, Seat, Table } from "../protocol.js" */

/**
 * @param {Seat} seat
 * @returns {[Glyph, string]}
 */
export function presence(seat) {
  if (seat.bot) return ["robot", seat.stars ? tn("Computer, one star", "Computer, {count} stars", seat.stars) : t("Computer")];
  if (seat.stand_in) return ["robot", t("The computer stands in")];
  if (seat.free) return ["invite", t("Free seat")];
  return seat.present ? ["person", t("Here")] : ["sleep", t("Away")];
}

/**
 * A mark for each Smurf that the seat plays with: home, black or on its way.
 * @param {Table} table
 * @param {Position} position
 * @param {number} seat
 */
export function progress(table, position, seat) {
  const total = table.seats[seat].smurfs;
  // Those in the village come last, so the ones that began there are left out.
  const played = position.smurfs[seat].slice(0, total).reverse();
  const marks = played.map(([field, black]) => (field === VILLAGE ? sprite("mushroom-house") : h("i", { class: black ? "black" : "blue" })));
  const label = t("{count} of {total} in the village", { count: played.filter(([field]) => field === VILLAGE).length, total });
  return h("span", { class: "progress", role: "img", "aria-label": label }, marks);
}

/**
 * A seat's wins in a run of rematches.
 * @param {Table} table
 * @param {number} seat
 * @param {number} least With fewer games won at this table, there is no score to show.
 */
export function wins({ score }, seat, least) {
  const attributes = { class: "wins", role: "img", "aria-label": tn("One win", "{count} wins", score[seat]) };
  return score.reduce((sum, each) => sum + each) >= least && h("span", attributes, sprite("icon-winner"), h("b", {}, score[seat]));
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
      live && !plain && h("span", badge, glyph(icon), Array.from({ length: seat.stars ?? 0 }, () => glyph("star"))),
      h("b", {}, sprite(`emblem-${seat.colour}`), say(seat.name)),
      progress(table, position, index),
    );
  });
}
