// Real die: the players roll their own, and tap in the face.

import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "../../core/widgets.js";
import { facesOf } from "./die.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function facePicker(session) {
  const element = h("div", { class: "faces" });

  /** @param {boolean} afterFly */
  function draw(afterFly) {
    const faces = session.table.faces.filter((face) => !afterFly || face !== "F");
    const buttons = faces.map((face) => {
      const label = face === "F" ? t("Fly") : face;
      const attributes = { type: "button", "aria-label": label, "data-shortcut": face };
      return h("button", { ...attributes, onclick: () => pick(face, afterFly) }, facesOf(face));
    });
    const hadFocus = element.contains(document.activeElement);
    fill(
      element,
      afterFly && h("p", {}, facesOf("F"), t("The fly! Roll until you get a number.")),
      buttons,
      afterFly && button("undo", t("Not the fly"), () => draw(false)),
    );
    if (hadFocus) buttons[0].focus();
  }

  /**
   * @param {string} face
   * @param {boolean} afterFly
   */
  function pick(face, afterFly) {
    if (face === "F" && session.state.phase === "roll") draw(true);
    else session.act({ type: "roll", roll: afterFly ? `F${face}` : face });
  }

  draw(false);
  return element;
}

/**
 * Withdraws a face that was tapped in by mistake, if there is one.
 * @param {Session} session
 */
export function wrongFaceButton(session) {
  const { table, state } = session;
  if (state.correctable === null || !table.you.seats.includes(state.correctable)) return null;
  const unroll = () => session.send({ type: "unroll", n: session.latest });
  return button("undo", t("Wrong face"), unroll, { class: "button unroll" });
}
