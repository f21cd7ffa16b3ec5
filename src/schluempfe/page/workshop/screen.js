// The workshop: enter the board from your own box, or make one up.

import { request } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../core/widgets.js";
import { boardActions } from "./actions.js";
import { workbench } from "./bench.js";
import { dieEditor } from "./die.js";
import { Editing } from "./editing.js";
import { countingPicture, impossibleLayouts } from "./guide.js";
import { copyOf, Shelf } from "./shelf.js";
import { stretchEditor } from "./stretches.js";

/** @import { Child } from "../core/dom.js" */

export async function show() {
  const [{ templates, limits }, { boards }] = await Promise.all([request("/api/workshop"), request("/api/boards")]);
  const editing = new Editing(copyOf(templates[0]));
  await editing.check();
  const bench = workbench(editing);
  const shelf = new Shelf(editing, boards, templates);
  const [counting, marking, die, naming] = [
    step(
      t("Count the stretches"),
      h("p", { class: "faded" }, t("River fields count too. The start and the village do not.")),
      countingPicture(),
      stretchEditor(editing, limits, bench.count),
      impossibleLayouts(limits),
    ),
    step(
      t("Mark the fields"),
      bench.tools,
      h("p", { class: "faded" }, t("Pick one, then tap its fields on the board. A second tap takes a mark off.")),
      h("p", { class: "faded" }, t("The owl stands for the Papa Smurf field of your box.")),
      button("trash", t("Remove all marks"), () => editing.change({ marks: {} })),
    ),
    step(t("Check the die"), ...dieEditor(editing, limits)),
    step(t("Name it and play"), ...boardActions(editing, shelf)),
  ];
  // For the keyboard, the fields come right after the tools that mark them.
  const building = h("div", { class: "building" }, counting, marking, bench.element, die);
  const intro = t("Enter the board from your own box, or make one up. You begin with a copy of the classic board.");
  return h(
    "div",
    { class: "page workshop" },
    h("header", {}, h("h1", {}, t("Workshop")), h("p", {}, intro)),
    h("div", { class: "workshop-floor" }, building, naming),
    shelf.element,
  );
}

/**
 * @param {string} title
 * @param {...Child} content
 */
function step(title, ...content) {
  return h("section", { class: "card stack workshop-step" }, h("h2", {}, title), ...content);
}
