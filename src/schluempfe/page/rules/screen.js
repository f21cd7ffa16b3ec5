// The rules with pictures, for the usual game or for one table's house rules.

import { h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";
import { showError } from "../core/notices.js";
import { newGameLink } from "../core/router.js";
import { hush, onlyWithVoice, speak } from "../core/speech.js";
import { button, iconButton, linkButton } from "../core/widgets.js";
import { href } from "../transport/addresses.js";
import { ask, openDocument, pictureAt } from "../transport/host.js";

/** @import { OfferedRule, RuleCard } from "../protocol.js" */

/** @param {import("../core/router.js").Visit} visit */
export async function show({ query, signal }) {
  const table = query.get("table") ?? undefined;
  const { cards, readings, house, in_force } = await ask("GET rules", { table });
  const unusual = house.flatMap(({ id, values }) => values.slice(1).filter((value) => value.id === in_force[id]));
  const onward = table
    ? linkButton("back", t("To the table"), href(`/t/${table}`), { class: "button primary" })
    : newGameLink();
  const print = () => (table ? openDocument("GET tables/{id}/print", { id: table }) : openDocument("GET print", {}));
  const links = [onward, button("print", t("Print and play"), () => print().catch(showError))];
  signal.addEventListener("abort", hush);
  return h(
    "div",
    { class: "page" },
    h("header", { class: "row spread" }, h("h1", {}, t("How to play")), h("div", { class: "row" }, links)),
    unusual.length > 0 &&
      h(
        "section",
        { class: "card stack in-force" },
        h("h2", {}, t("House rules of this game")),
        h("ul", {}, unusual.map(({ title }) => h("li", {}, say(title)))),
      ),
    h("ol", { class: "rule-cards" }, cards.map((card) => ruleCard(card, signal))),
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

/**
 * @param {RuleCard} card
 * @param {AbortSignal} signal
 */
function ruleCard({ icon, title, sentences, example }, signal) {
  const [heading, text] = [say(title), sentences.map(say).join(" ")];
  const listen = iconButton("speak", t("Read aloud: {title}", { title }), () => speak(`${heading}\n${text}`));
  const image = h("img", { alt: "", width: 630, height: 190 });
  if (example) pictureAt(example).then((address) => (image.src = address), showError);
  return h(
    "li",
    { class: "card stack" },
    h("header", {}, sprite(icon), h("h2", {}, heading), onlyWithVoice(listen, signal)),
    example && image,
    h("p", {}, text),
  );
}

/** @param {OfferedRule} rule */
function houseRule({ title, values }) {
  const items = values.map((value, index) =>
    h("li", {}, say(value.title), index === 0 && [" ", h("small", {}, t("(the usual rule)"))]),
  );
  return h("div", {}, h("h3", {}, say(title)), h("ul", {}, items));
}
