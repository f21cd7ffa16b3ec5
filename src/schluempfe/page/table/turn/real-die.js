// Real die: the players roll their own, and tap in the face.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { recall, remember } from "../../core/prefs.js";
import { button, confirmLoss } from "../../core/widgets.js";
import { facesOf } from "./die.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
const thisRoll = ({ table, state }) => `${table.id} ${state.n}`;

/**
 * Whether the fly has been tapped in, and its number is still to come. The table learns of both at once.
 * @param {Session} session
 */
export function awaitsFlysNumber(session) {
  return recall("fly", "") === thisRoll(session);
}

/**
 * @param {Session} session
 * @param {boolean} rolled
 */
function enterFly(session, rolled) {
  remember("fly", rolled ? thisRoll(session) : "");
  session.changed();
}

/** @param {Session} session */
export function facePicker(session) {
  const afterFly = awaitsFlysNumber(session);
  const buttons = session.table.faces.map((face) => {
    if (afterFly && face === "F") return h("span", { class: "entered" }, facesOf(face));
    const onclick = () => {
      if (face === "F" && session.state.phase === "roll") enterFly(session, true);
      else session.act({ type: "roll", roll: afterFly ? `F${face}` : face });
    };
    const label = face === "F" ? t("Fly") : face;
    return h("button", { type: "button", "aria-label": label, "data-shortcut": face, onclick }, facesOf(face));
  });
  // The row takes the focus, so that Space enters no face that nobody rolled.
  return h("div", { class: "faces", tabindex: -1, "data-first": true }, buttons);
}

/**
 * Withdraws a face that was tapped in by mistake, if there is one.
 * @param {Session} session
 */
export function correctionButton(session) {
  const { table, state } = session;
  const look = { class: "button unroll" };
  if (session.mayAct && awaitsFlysNumber(session)) return button("undo", t("Not the fly"), () => enterFly(session, false), look);
  if (state.correctable === null || !table.you.seats.includes(state.correctable)) return null;
  /** @param {number} n */
  const unroll = (n) => session.send({ type: "unroll", n });
  const reopens = state.phase !== "opening" && state.correction === "opening";
  if (!reopens) return button("undo", t("Wrong face"), () => unroll(session.latest), look);
  const ask = async () => {
    const text = t("The last face of the opening roll is tapped in again, and the game begins anew.");
    if (await confirmLoss(t("Correct the opening roll?"), text, t("Correct it"), "undo")) unroll(session.latest);
  };
  return button("undo", t("Opening roll"), ask, look);
}
