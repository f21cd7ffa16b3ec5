// What few games change: the real die, hints and the house rules. One line names what differs.

import { fill, h } from "../core/dom.js";
import { say, t, tn } from "../core/i18n.js";
import { radios, toggle } from "../core/widgets.js";
import { chosenBoard } from "./plan.js";

/** @import { Offer, Plan } from "./plan.js" */

/**
 * @param {Offer} offer
 * @param {Plan} plan
 * @param {() => void} changed
 */
export function extras(offer, plan, changed) {
  const differences = h("small");
  const note = h("p", { class: "note" });
  const house = h("div", { class: "stack" });
  let drawn = "";

  /** @param {Offer["house"][number]} rule */
  function houseRule({ id, title, values }) {
    const needed = chosenBoard(offer, plan).needs[id];
    const group = radios(
      { name: id, legend: say(title), look: "options", value: needed ?? plan.rules[id] },
      values.map((value) => [value.id, say(value.title)]),
      (value) => {
        plan.rules[id] = value;
        changed();
      },
    );
    group.disabled = Boolean(needed);
    return group;
  }

  function draw() {
    const { needs } = chosenBoard(offer, plan);
    const odd = offer.house.filter(({ id, values }) => (needs[id] ?? plan.rules[id]) !== values[0].id).length;
    const words = [plan.real_die && t("Real die"), !plan.hints && t("No hints"), odd && tn("1 house rule", "{count} house rules", odd)];
    fill(differences, words.filter(Boolean).join(" · "));
    if (drawn === (drawn = JSON.stringify(needs))) return;
    const needed = offer.house.flatMap(({ id, values }) => values.filter((value) => value.id === needs[id]));
    note.hidden = !needed.length;
    fill(note, t("This board brings its own house rule: {rule}", { rule: needed.map(({ title }) => say(title)).join(" ") }));
    fill(house, offer.house.map(houseRule));
  }

  /** @param {"real_die" | "hints"} key */
  const set = (key) => (/** @type {boolean} */ on) => {
    plan[key] = on;
    changed();
  };
  const details = h(
    "details",
    {},
    h("summary", {}, t("Die, hints and house rules"), " ", differences),
    toggle(t("Real die"), plan.real_die, set("real_die"), t("Roll your own and tap in the face.")),
    toggle(t("Allow hints"), plan.hints, set("hints")),
    house,
  );
  return { element: h("div", { class: "extras" }, note, details), draw };
}
