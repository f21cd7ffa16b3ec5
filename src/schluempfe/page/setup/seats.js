// The seats of a new game: who sits there, by which name, in which colour.

import { fill, h } from "../core/dom.js";
import { say, t, tn } from "../core/i18n.js";
import { glyph, smurfId, sprite } from "../core/icons.js";
import { countTapsOnce } from "../core/taps.js";
import { button, iconButton, nameInput, radios } from "../core/widgets.js";
import { inApp } from "../transport/addresses.js";
import { FEWEST_SEATS, nextSeat } from "./plan.js";

/** @import { Offer, Plan, SeatPlan } from "./plan.js" */

/**
 * @param {Offer} offer
 * @param {SeatPlan} seat
 */
function colourOf(offer, seat) {
  return say(offer.colours.find(({ id }) => id === seat.colour)?.title ?? "");
}

/**
 * @param {Offer} offer
 * @param {SeatPlan} seat
 */
export function nameOf(offer, seat) {
  return (seat.kind === "person" && seat.name.trim()) || colourOf(offer, seat);
}

/**
 * @param {Offer} offer
 * @param {Plan} plan
 * @param {() => void} changed
 */
export function seatEditor(offer, plan, changed) {
  const element = h("div", { class: "seat-plans" });

  /** @param {() => unknown} change */
  function edit(change) {
    change();
    draw();
    changed();
    if (document.activeElement === document.body) {
      element.querySelector("section:last-of-type")?.querySelector("button")?.focus();
    }
  }

  function draw() {
    const add = () => edit(() => plan.seats.push(nextSeat(offer, plan.seats, "person")));
    const room = plan.seats.length < offer.colours.length;
    const look = { class: "button add-seat", "data-key": "add" };
    const relayed = inApp && plan.seats.some(({ kind }) => kind === "link");
    fill(
      element,
      plan.seats.map(seatCard),
      relayed && h("small", {}, t("The game travels encrypted through public relays, which see internet addresses and timing, but never names or moves.")),
      room && countTapsOnce(button("plus", t("Add a player"), add, look)),
    );
  }

  /**
   * Gives a seat the next colour. Whoever had that one gets the old one.
   * @param {SeatPlan} seat
   */
  function recolour(seat) {
    const ids = offer.colours.map(({ id }) => id);
    const next = ids[(ids.indexOf(seat.colour) + 1) % ids.length];
    const other = plan.seats.find((each) => each.colour === next);
    if (other) other.colour = seat.colour;
    seat.colour = next;
  }

  /**
   * @param {SeatPlan} seat
   * @param {number} index
   */
  function seatCard(seat, index) {
    const colour = colourOf(offer, seat);
    const label = t("{colour}: change the colour", { colour });
    const figure = h(
      "button",
      {
        type: "button",
        class: "figure",
        title: label,
        "aria-label": label,
        "data-key": `colour-${index}`,
        onclick: () => edit(() => recolour(seat)),
      },
      sprite(smurfId(seat.colour)),
      glyph("again"),
    );
    const kinds = radios(
      { name: `kind-${index}`, legend: t("Who plays?"), look: "segments no-legend", value: seat.kind },
      [
        ["person", [glyph("person"), t("Person")]],
        ["bot", [glyph("robot"), t("Computer")]],
        ["link", [glyph("phone"), t("By link")]],
      ],
      (kind) => edit(() => (seat.kind = kind)),
    );
    const remove = () => edit(() => plan.seats.splice(index, 1));
    const title = t("Player {number}", { number: index + 1 });
    return h(
      "section",
      { class: "seat-plan", role: "group", "data-colour": seat.colour, "aria-label": title },
      figure,
      details(seat, index),
      plan.seats.length > FEWEST_SEATS && countTapsOnce(iconButton("close", t("Remove this player"), remove)),
      kinds,
    );
  }

  /**
   * @param {SeatPlan} seat
   * @param {number} index
   */
  function details(seat, index) {
    if (seat.kind === "link") {
      const closed = offer.reach === "loopback";
      const text = closed
        ? t("Plays on another device. You will see how to let it in.")
        : t("Plays on another device. You get a link to pass on.");
      return h("p", {}, text);
    }
    if (seat.kind === "bot") return levels(seat, index);
    const input = nameInput({ value: seat.name, placeholder: colourOf(offer, seat), "aria-label": t("Name") });
    input.addEventListener("input", () => {
      seat.name = input.value;
      changed();
    });
    return input;
  }

  /**
   * @param {SeatPlan} seat
   * @param {number} index
   */
  function levels(seat, index) {
    const group = { name: `level-${index}`, legend: t("Strength"), look: "rating levels no-legend", value: seat.bot };
    /** @type {[string, Node[]][]} */
    const stars = offer.bots.map(({ id, title }, rank) => [
      id,
      [
        glyph("star"),
        h("b", { "aria-hidden": true }, say(title)),
        h("span", { class: "sr-only" }, `${say(title)}, ${tn("1 star", "{count} stars", rank + 1)}`),
      ],
    ]);
    return radios(group, stars, (bot) => {
      seat.bot = bot;
      changed();
    });
  }

  draw();
  return element;
}
