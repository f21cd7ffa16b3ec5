// Controls that several screens use.

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { glyph, sprite } from "./icons.js";
import { countTapsOnce } from "./taps.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Glyph } from "./icons.js" */

let nextId = 0;

/**
 * A button with a glyph and a label.
 * @param {Glyph} icon
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(icon, label, onclick, attributes = {}) {
  const all = { type: "button", class: "button", onclick, ...attributes };
  return h("button", all, glyph(icon), h("span", {}, label));
}

/**
 * A round button that shows only its glyph.
 * @param {Glyph} icon
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(icon, label, onclick, attributes = {}) {
  const all = { type: "button", class: "button round", title: label, "aria-label": label };
  return h("button", { ...all, onclick, ...attributes }, glyph(icon));
}

/**
 * A link that looks like a button.
 * @param {Glyph} icon
 * @param {string} label
 * @param {string} href
 * @param {Attributes} [attributes]
 */
export function linkButton(icon, label, href, attributes = {}) {
  return h("a", { class: "button", href, ...attributes }, glyph(icon), h("span", {}, label));
}

/**
 * Radio buttons. `look` is the group's class: "segments", "options" or one of the caller's. The
 * label of the chosen one has the class "chosen".
 * @template {string} Value
 * @param {{name: string, legend: string, look: string, value: Value}} group
 * @param {[Value, Child][]} options
 * @param {(value: Value) => unknown} onchange
 */
export function radios({ name, legend, look, value }, options, onchange) {
  const labels = options.map(([each, label]) => {
    const state = { name, value: each, checked: each === value, "data-key": `${name}-${each}` };
    const input = h("input", { type: "radio", ...state, onchange: () => onchange(each) });
    return h("label", {}, input, label);
  });
  // A class, because Firefox 115 has no `:has()`.
  const mark = () => labels.forEach((each) => each.classList.toggle("chosen", Boolean(each.querySelector(":checked"))));
  mark();
  return h("fieldset", { class: look, onchange: mark }, h("legend", {}, legend), h("div", {}, labels));
}

/**
 * An on-off switch.
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => unknown} onchange
 */
export function toggle(label, checked, onchange, help = "") {
  const input = h("input", { type: "checkbox", role: "switch", checked, "data-key": label });
  input.addEventListener("change", () => onchange(input.checked));
  const text = h("span", {}, label, help && h("small", {}, help));
  return h("label", { class: "toggle" }, input, text);
}

/** @param {Attributes} attributes */
export function nameInput(attributes) {
  const manners = { autocomplete: "off", autocapitalize: "words", spellcheck: "false" };
  return h("input", { type: "text", maxlength: 60, ...manners, ...attributes });
}

/**
 * Opens a modal dialog, which removes itself when it closes.
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  const id = `dialog-${nextId++}`;
  const close = iconButton("close", t("Close"), () => dialog.close());
  const header = h("header", {}, h("h2", { id }, title), close);
  const dialog = h("dialog", { "aria-labelledby": id }, h("div", {}, header, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(countTapsOnce(dialog));
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something is lost.
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {Glyph} [icon]
 * @returns {Promise<boolean>}
 */
export function confirmLoss(title, text, yes, icon = "trash") {
  const dialog = openDialog(
    title,
    h("p", {}, text),
    h(
      "div",
      { class: "row" },
      button(icon, yes, () => dialog.close("yes"), { class: "button danger" }),
      button("close", t("Cancel"), () => dialog.close()),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * A whole screen that says one thing: nothing is here, or something failed.
 * @param {string} picture A sprite.
 * @param {string} title
 * @param {string} text
 * @param {...Child} actions
 */
export function signpost(picture, title, text, ...actions) {
  const words = [h("h1", {}, title), h("p", {}, text)];
  const row = h("div", { class: "row" }, ...actions);
  return h("section", { class: "card signpost" }, sprite(picture), words, row);
}
