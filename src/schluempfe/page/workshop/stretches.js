// The lengths of the five stretches.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { STRETCH_NAMES, STRETCHES } from "./words.js";

/** @import { BoardLimits } from "../protocol.js" */
/** @import { Editing } from "./editing.js" */
/** @import { Stretch } from "./words.js" */

/**
 * @param {Editing} editing
 * @param {BoardLimits} limits
 * @param {(stretch: Stretch | null) => void} point Is told which stretch is being counted.
 */
export function stretchEditor(editing, limits, point) {
  const rows = STRETCH_NAMES.map((name) => {
    const { letter, title, counting } = STRETCHES[name];
    const [onfocusin, onfocusout] = [() => point(name), () => point(null)];
    return h(
      "div",
      { class: "stretch", "data-stretch": name, onfocusin, onfocusout },
      h("b", { class: "letter" }, letter),
      h("label", { for: `stretch-${name}` }, title),
      stepper(editing, name, limits),
      h("small", { id: `counting-${name}` }, counting),
    );
  });
  return h("div", { class: "stretches" }, rows);
}

/**
 * @param {Editing} editing
 * @param {Stretch} name
 * @param {BoardLimits} limits
 */
function stepper(editing, name, limits) {
  const [min, max] = [limits.least[name], limits.fields];
  const stretch = STRETCHES[name].title;
  const about = { id: `stretch-${name}`, "aria-describedby": `counting-${name}` };
  const input = h("input", { type: "number", inputmode: "numeric", required: true, min, max, ...about });
  /** @param {number} wish */
  const set = (wish, typingIn = "") => {
    const length = Math.min(Math.max(Math.round(wish), min), max);
    if (length !== editing.draft[name]) editing.change({ [name]: length }, typingIn);
  };
  const show = () => void (input.value = String(editing.draft[name]));
  // An empty or half-typed number leaves the board as it is.
  input.addEventListener("input", () => input.validity.valid && set(input.valueAsNumber, name));
  input.addEventListener("change", () => {
    if (input.value) set(input.valueAsNumber, name);
    show();
  });
  editing.on("draft", () => input.valueAsNumber === editing.draft[name] || show());
  editing.on("verdict", () => input.setAttribute("aria-invalid", String(editing.preview?.fault?.key === name)));

  /**
   * @param {number} by
   * @param {string} label
   */
  function step(by, label) {
    const onclick = () => {
      element.focus(); // Safari does not, and the board shows the stretch that has the focus
      set(editing.draft[name] + by);
    };
    // The keyboard has the arrow keys for this.
    const attributes = { type: "button", class: "button round", tabindex: -1, "aria-label": label };
    const element = h("button", { ...attributes, onclick }, by < 0 ? "−" : "+");
    return element;
  }

  const fewer = step(-1, t("{stretch}: one field fewer", { stretch }));
  return h("div", { class: "stepper" }, fewer, input, step(1, t("{stretch}: one field more", { stretch })));
}
