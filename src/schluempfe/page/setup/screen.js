// Setting up a game, in one screen.

import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { glyph, smurfId, sprite } from "../core/icons.js";
import { showError } from "../core/notices.js";
import { navigate } from "../core/router.js";
import { linkButton, radios, toggle } from "../core/widgets.js";
import { ask } from "../transport/host.js";
import { boardChooser } from "./boards.js";
import { recallPlan, rememberPlan, tableRequest } from "./plan.js";
import { seatEditor } from "./seats.js";

/** @import { Offer, Plan } from "./plan.js" */

/** @param {import("../core/router.js").Visit} visit */
export async function show({ query }) {
  /** @type {[Offer, {games: import("../games/screen.js").Listed[]}, Pick<Offer, "boards">]} */
  const [offer, { games }, own] = await Promise.all([ask("GET setup", {}), ask("GET games", {}), ask("GET boards", {})]);
  offer.boards.push(...own.boards);
  const plan = recallPlan(offer);
  plan.board = offer.boards.find(({ id }) => id === query.get("board"))?.id ?? plan.board;

  const changed = () => {
    rememberPlan(plan);
    boards.estimate();
  };
  const boards = boardChooser(offer, plan, changed);
  const start = h("button", { class: "button primary big" }, glyph("play"), t("Let's play!"));

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    rememberPlan(plan);
    await ask("POST tables", {}, tableRequest(offer, plan)).then(({ url }) => navigate(url), showError);
    start.disabled = false;
  }

  const players = [h("h2", {}, t("Who plays?")), seatEditor(offer, plan, changed)];
  return h(
    "form",
    { class: "page setup", onsubmit },
    hero(games[0]),
    h("section", { class: "card stack" }, players),
    h("section", { class: "card stack" }, boards.element, extras(offer, plan, changed)),
    h("div", { class: "start" }, start),
  );
}

/** @param {import("../games/screen.js").Listed | undefined} last */
function hero(last) {
  const chase = ["fly-piece", smurfId("purple", true), smurfId("yellow"), smurfId("red"), "mushroom-house"];
  const open = last && last.winner === null && !last.damaged;
  return h(
    "header",
    { class: "hero" },
    h("div", { class: "chase" }, chase.map((id) => sprite(id))),
    h(
      "div",
      {},
      h("h1", {}, t("The Black Smurfs")),
      h("p", {}, t("Bring your four Smurfs home, and watch out for the fly!")),
    ),
    open && linkButton("arrow", t("Continue the last game"), last.url),
  );
}

/**
 * @param {Offer} offer
 * @param {Plan} plan
 * @param {() => void} changed
 */
function extras(offer, plan, changed) {
  const summary = h("summary");
  const count = () => {
    const odd = offer.house.filter(({ id, values }) => plan.rules[id] !== values[0].id).length;
    fill(summary, odd ? t("House rules ({count} changed)", { count: odd }) : t("House rules"));
  };
  const rules = offer.house.map(({ id, title, values }) =>
    radios(
      { name: id, legend: say(title), look: "options", value: plan.rules[id] },
      values.map((value) => [value.id, say(value.title)]),
      (value) => {
        plan.rules[id] = value;
        count();
        changed();
      },
    ),
  );
  /** @param {"real_die" | "hints"} key */
  const set = (key) => (/** @type {boolean} */ on) => {
    plan[key] = on;
    changed();
  };
  count();
  return h(
    "div",
    {},
    toggle(t("Real die"), plan.real_die, set("real_die"), t("Roll your own and tap in the face.")),
    toggle(t("Allow hints"), plan.hints, set("hints")),
    h("details", {}, summary, h("div", { class: "stack" }, rules)),
  );
}
