// The board with the tools that mark its fields, and the verdict below it.

import { fill, h, set } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { glyph, sprite } from "../core/icons.js";
import { announce } from "../core/notices.js";
import { button, iconButton, radios } from "../core/widgets.js";
import { boardCanvas } from "./canvas.js";
import { TOOLS } from "./words.js";

/** @import { Draft } from "../protocol.js" */
/** @import { Editing } from "./editing.js" */
/** @import { Tool } from "./words.js" */

/** @type {Record<Tool, () => Element>} */
const PICTURES = {
  river: () => h("i", { class: "swatch water" }),
  pollen: () => sprite("pollen-flower"),
  papa: () => sprite("papa-figure"),
  fly: () => sprite("fly-piece"),
  plain: () => h("i", { class: "swatch" }),
};

/**
 * @param {Editing} editing
 * @param {HTMLElement} plate Names the board.
 */
export function workbench(editing, plate) {
  /** @type {Tool} */
  let tool = "river";
  const tools = radios(
    { name: "tool", legend: t("Tap a field to make it:"), look: "marking-tools", value: /** @type {Tool} */ (tool) },
    /** @type {Tool[]} */ (Object.keys(TOOLS)).map((each) => [each, [PICTURES[each](), TOOLS[each]]]),
    (each) => (tool = each),
  );
  const canvas = boardCanvas(editing, (place, field) => {
    editing.change(marked(editing.draft, place, tool));
    const kind = TOOLS[tool === "fly" ? tool : (editing.draft.marks[place] ?? "plain")];
    announce(`${t("Field {field}", { field })}: ${kind}`);
  });
  const view = h("div", { class: "view" }, canvas.element);
  const onclick = () => {
    set(zoom, { "aria-pressed": view.classList.toggle("zoomed") });
  };
  const larger = { title: t("Larger fields"), "aria-label": `2×: ${t("Larger fields")}`, "aria-pressed": false };
  const zoom = h("button", { type: "button", class: "button round", ...larger, onclick }, "2×");
  const undo = iconButton("undo", t("Undo"), () => editing.undo());
  editing.on("draft", () => set(undo, { "aria-disabled": !editing.undoable }));

  const foot = h("div", { class: "bench-foot" }, verdict(editing), undo, zoom);
  const element = h("section", { class: "card bench", "aria-label": t("Your board") }, plate, view, foot);
  return { element, tools, count: canvas.count };
}

/**
 * A second tap with the same tool takes the mark off again.
 * @param {Draft} draft
 * @param {string} place
 * @param {Tool} tool
 * @returns {Partial<Draft>}
 */
function marked(draft, place, tool) {
  if (tool === "fly") return { fly: place };
  const { [place]: old, ...marks } = draft.marks;
  return { marks: tool === "plain" || tool === old ? marks : { ...marks, [place]: tool } };
}

/** @param {Editing} editing */
function verdict(editing) {
  const element = h("div", { class: "board-verdict", role: "status" });
  let shown = "";
  editing.on("verdict", () => {
    const { preview, failure } = editing;
    const state = failure || !preview?.file ? "bad" : preview.fault ? "doubtful" : "good";
    const [first, ...more] = failure || !preview ? [failure] : sentences(preview);
    // A screen reader would repeat the same verdict after every tap.
    if (shown === (shown = first + more.join())) return;
    element.dataset.state = state;
    const sign = state === "good" ? glyph("check") : h("b", { class: "alarm", "aria-hidden": true }, "!");
    const retry = failure && button("again", t("Try again"), () => editing.check());
    fill(element, sign, h("p", {}, h("b", {}, first), " ", more.join(" ")), retry);
  });
  return element;
}

/** @param {import("../protocol.js").Preview} preview */
function sentences({ fault, minutes, waiting, picture }) {
  const size = Object.keys(picture?.places ?? {}).length;
  const lines = fault ? [fault.text, ...fault.advice].map(say) : [t("Ready to play: {size} fields.", { size })];
  if (minutes) {
    lines.push(t("About {two} min for two players, {four} min for four.", { two: minutes[2], four: minutes[4] }));
  }
  if (waiting) lines.push(t("Marks cut off by a shorter stretch: {count}.", { count: waiting }));
  return lines;
}
