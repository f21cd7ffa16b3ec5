// The workshop: enter the board from your own box, or make one up.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../core/widgets.js";
import { ask } from "../transport/host.js";
import { boardActions } from "./actions.js";
import { workbench } from "./bench.js";
import { dieEditor } from "./die.js";
import { Editing } from "./editing.js";
import { countingPicture, impossibleLayouts } from "./guide.js";
import { OwnBoards } from "./keeping/own.js";
import { Saving } from "./keeping/saving.js";
import { copyOf, Shelf } from "./keeping/shelf.js";
import { stretchEditor } from "./stretches.js";

/** @import { Child } from "../core/dom.js" */

/** @param {import("../core/router.js").Visit} visit */
export async function show({ signal }) {
  const own = new OwnBoards();
  const [{ templates, limits, languages }] = await Promise.all([ask("GET workshop", {}), own.refresh()]);
  const editing = new Editing(copyOf(templates[0], own));
  await editing.check();
  const saving = new Saving(editing, own);
  const bench = workbench(editing, saving.plate);
  const shelf = new Shelf(editing, own, saving, templates);
  // Another tab has changed a draft or a board. If the host is gone, the next save says so.
  addEventListener("storage", () => own.refresh().then(() => shelf.render(), () => {}), { signal });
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
      h("p", { class: "faded" }, t("The flower stands for the pollen field of your box, and the owl for Papa Smurf.")),
      button("trash", t("Remove all marks"), () => editing.change({ marks: {} })),
    ),
    step(t("Check the die"), ...dieEditor(editing, limits)),
    step(t("Name it and play"), ...boardActions(editing, saving, languages)),
  ];
  // For the keyboard, the fields come right after the tools that mark them.
  const building = h("div", { class: "building" }, counting, marking, bench.element, die);
  const intro = t("Enter the board from your own box, or make one up.");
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
