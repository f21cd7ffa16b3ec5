// The faces of the die.

import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { dieId, glyph, sprite } from "../core/icons.js";
import { announce, toast } from "../core/notices.js";
import { countTapsOnce } from "../core/taps.js";

/** @import { BoardLimits } from "../protocol.js" */
/** @import { Editing } from "./editing.js" */

/**
 * @param {Editing} editing
 * @param {BoardLimits} limits
 */
export function dieEditor(editing, limits) {
  const faces = countTapsOnce(h("div", { class: "own-faces", role: "group", "aria-label": t("Your die") }));

  /** @param {number[]} die */
  function set(die) {
    editing.change({ die: die.sort((a, b) => a - b) });
    announce(t("The die now shows: {faces}", { faces: [...die, t("Fly")].join(", ") }));
  }

  /** @param {number} index */
  function remove(index) {
    set(editing.draft.die.filter((_, i) => i !== index));
    if (!faces.contains(document.activeElement)) {
      ([...faces.querySelectorAll("button")].at(-1) ?? spares[0]).focus();
    }
  }

  /** @param {number} pips */
  function add(pips) {
    if (editing.draft.die.length < limits.faces) set([...editing.draft.die, pips]);
    else toast(t("The die needs 1 to {most} numbered faces.", { most: limits.faces }));
  }

  const spares = Array.from({ length: limits.pips }, (_, i) => {
    const label = t("Add a {pips}", { pips: i + 1 });
    return h("button", { type: "button", "aria-label": label, onclick: () => add(i + 1) }, `+${i + 1}`);
  });
  editing.on("draft", () => {
    const numbered = editing.draft.die.map((pips, index) => {
      const label = t("Remove a {pips}", { pips });
      const attributes = { type: "button", title: label, "aria-label": label, "data-key": index };
      return h("button", { ...attributes, onclick: () => remove(index) }, sprite(dieId(pips)), glyph("close"));
    });
    fill(faces, numbered, sprite(dieId(0)));
  });
  return [
    h("p", { class: "faded" }, t("Tap a face to remove it. The fly face always stays.")),
    faces,
    countTapsOnce(h("div", { class: "spare-faces" }, spares)),
  ];
}
