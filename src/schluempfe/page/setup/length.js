// How many Smurfs walk: all four, two for a quick game, or fewer for some as a head start.

import { fill, h } from "../core/dom.js";
import { t, tn } from "../core/i18n.js";
import { smurfId, sprite } from "../core/icons.js";
import { radios } from "../core/widgets.js";
import { SMURFS } from "./plan.js";
import { nameOf } from "./seats.js";

/** @import { Offer, Plan, SeatPlan } from "./plan.js" */

const COUNTS = [1, 2, 3, 4];

/**
 * Two teams on the start. A house stands for a Smurf that is in the village already.
 * @param {...number} counts
 */
function teams(...counts) {
  const pieces = counts.map((count, team) =>
    COUNTS.map((each) => sprite(each <= count ? smurfId(team ? "yellow" : "red") : "mushroom-house")),
  );
  return h("span", { class: "teams" }, pieces);
}

/**
 * @param {Offer} offer
 * @param {Plan} plan
 * @param {() => void} changed
 */
export function lengthChooser(offer, plan, changed) {
  const rows = h("div", { class: "head-starts" });
  let drawn = "";

  /** @param {Plan["length"]} length */
  function choose(length) {
    if (length === "head-start" && plan.seats.every(({ smurfs }) => smurfs === plan.seats[0].smurfs)) {
      const usual = plan.length === "quick" ? SMURFS.quick : SMURFS.full;
      const helped = plan.seats.find(({ kind }) => kind !== "bot") ?? plan.seats[0];
      for (const seat of plan.seats) seat.smurfs = usual - Number(seat === helped);
    }
    plan.length = length;
    changed();
  }

  /**
   * @param {SeatPlan} seat
   * @param {number} index
   */
  function row(seat, index) {
    const group = { name: `smurfs-${index}`, legend: nameOf(offer, seat), look: "rating", value: String(seat.smurfs) };
    const pictures = () => [h("span", { class: "on" }, sprite(smurfId(seat.colour))), h("span", { class: "off" }, sprite("mushroom-house"))];
    const element = radios(
      group,
      COUNTS.map((count) => [String(count), [...pictures(), h("span", { class: "sr-only" }, tn("1 Smurf", "{count} Smurfs", count))]]),
      (count) => {
        seat.smurfs = Number(count);
        changed();
      },
    );
    element.dataset.colour = seat.colour;
    return element;
  }

  function draw() {
    const shown = plan.length === "head-start" ? plan.seats : [];
    if (drawn === (drawn = JSON.stringify(shown.map((seat) => [seat.colour, nameOf(offer, seat)])))) return;
    rows.hidden = !shown.length;
    fill(rows, h("small", {}, t("Tap how many Smurfs walk. The rest are in the village already.")), shown.map(row));
  }

  const lengths = radios(
    { name: "length", legend: t("How many Smurfs?"), look: "picks lengths", value: plan.length },
    [
      ["full", [teams(SMURFS.full, SMURFS.full), t("All four")]],
      ["quick", [teams(SMURFS.quick, SMURFS.quick), t("Quick game")]],
      ["head-start", [teams(SMURFS.quick, SMURFS.full), t("Head start")]],
    ],
    choose,
  );
  return { element: h("div", {}, lengths, rows), draw };
}
