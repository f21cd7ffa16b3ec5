// The rules with pictures, for the usual game or for one table's house rules.

import { request } from "../core/api.js";
import { h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";
import { newGameLink } from "../core/router.js";
import { linkButton } from "../core/widgets.js";

/** @import { Phrase } from "../core/i18n.js" */
/** @import { Offer } from "../setup/plan.js" */
/** @typedef {{icon: string, title: Phrase, sentences: Phrase[], example: string | null}} Card */

/** @param {import("../core/router.js").Visit} visit */
export async function show({ query }) {
  const table = encodeURIComponent(query.get("table") ?? "");
  /** @type {[{cards: Card[], readings: Phrase[]}, Offer]} */
  const [{ cards, readings }, { house }] = await Promise.all([
    request(table ? `/api/rules?table=${table}` : "/api/rules"),
    request("/api/setup"),
  ]);
  const onward = table
    ? linkButton("back", t("To the table"), `/t/${table}`, { class: "button primary" })
    : newGameLink();
  const print = table ? `/api/tables/${table}/print` : "/print";
  const links = [linkButton("print", t("Print and play"), print, { target: "_blank" }), onward];
  return h(
    "div",
    { class: "page" },
    h("header", { class: "row spread" }, h("h1", {}, t("How to play")), h("div", { class: "row" }, links)),
    h("ol", { class: "rule-cards" }, cards.map(ruleCard)),
    h(
      "section",
      { class: "card stack fine-print" },
      h("h2", {}, t("House rules")),
      h("p", {}, t("You can choose these when you set up a game.")),
      house.map(houseRule),
    ),
    h(
      "section",
      { class: "card stack fine-print" },
      h("h2", {}, t("How we read the printed rules")),
      h("p", {}, t("The rule sheet of 1975 leaves some points open. This is how they are settled here.")),
      h("ul", {}, readings.map((reading) => h("li", {}, say(reading)))),
      h("p", { class: "faded" }, t("This is an unofficial fan project.")),
    ),
  );
}

/** @param {Card} card */
function ruleCard({ icon, title, sentences, example }) {
  return h(
    "li",
    { class: "card stack" },
    h("h2", {}, sprite(icon), say(title)),
    example && h("img", { src: example, alt: "", loading: "lazy" }),
    h("p", {}, sentences.map(say).join(" ")),
  );
}

/** @param {Offer["house"][number]} rule */
function houseRule({ title, values }) {
  const items = values.map((value, index) =>
    h("li", {}, say(value.title), index === 0 && [" ", h("small", {}, t("(the usual rule)"))]),
  );
  return h("div", {}, h("h3", {}, say(title)), h("ul", {}, items));
}
