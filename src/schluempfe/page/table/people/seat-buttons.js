// What can be done with one seat. Each button is there only if the table would accept it.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { recall } from "../../core/prefs.js";
import { button, confirmLoss, iconButton, nameInput, openDialog } from "../../core/widgets.js";

/** @import { Sent } from "../../protocol.js" */
/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {number} seat
 */
export function standInButton(session, seat) {
  const { seats, you } = session.table;
  if (session.state.phase === "over") return null;
  if (!you.player || !seats[seat].replaceable || seats[seat].stand_in) return null;
  return button("robot", t("Computer plays"), () => session.send({ type: "stand_in", seat }), { "data-key": `stand-in-${seat}` });
}

/**
 * @param {Session} session
 * @param {number} [seat] Without it, all of this screen's seats.
 */
export function resumeButton(session, seat) {
  const look = { class: "button primary", "data-key": `stand-in-${seat}` };
  return button("person", t("I am back"), () => session.send({ type: "resume", seat }), look);
}

/**
 * @param {Session} session
 * @param {number} seat
 */
export function sitButton(session, seat) {
  const { seats, you, closed } = session.table;
  if (!seats[seat].free || !you.known || session.state.phase === "over" || (closed && !you.player)) return null;
  const also = you.seats.length > 0;
  const title = also ? t("One more player on this screen") : t("Come and play!");
  const ask = () => askName(session, title, also ? "" : recall("name", ""), t("Sit down"), (name) => ({ type: "sit", seat, name, also }));
  return button("person", t("Play here"), ask, { "data-key": `sit-${seat}` });
}

/**
 * @param {Session} session
 * @param {number} seat
 */
export function renameButton(session, seat) {
  const { seats, you } = session.table;
  const { name, bot, free } = seats[seat];
  if (!you.seats.includes(seat) && !(you.host && (bot || free))) return null;
  const title = t("Rename {name}", { name });
  // A name that is no text is the colour's.
  const ask = () => askName(session, title, typeof name === "string" ? name : "", t("Save"), (name) => ({ type: "rename", seat, name }));
  return iconButton("pencil", title, ask, { "data-key": `rename-${seat}` });
}

/**
 * @param {Session} session
 * @param {number} seat
 */
export function freeButton(session, seat) {
  if (!session.table.seats[seat].freeable) return null;
  const ask = async () => {
    const text = t("{name} gives up this seat, and anyone with the link can take it.", { name: session.nameOf(seat) });
    if (await confirmLoss(t("Free this seat?"), text, t("Free the seat"), "invite")) session.send({ type: "free", seat });
  };
  return button("invite", t("Free the seat"), ask, { "data-key": `free-${seat}` });
}

/**
 * @param {Session} session
 * @param {number} [seat] Without it, those who watch.
 */
export function removeButton(session, seat) {
  const { seats, you, watchers } = session.table;
  const guest = seat === undefined ? watchers > 0 : !seats[seat].bot && !seats[seat].free && !you.seats.includes(seat);
  if (!you.host || !guest) return null;
  const label = seat === undefined ? t("Send the watchers away") : t("Send away");
  const ask = async () => {
    const title = seat === undefined ? t("Send the watchers away?") : t("Send {name} away?", { name: session.nameOf(seat) });
    const text = t("That device can no longer see this game. The table closes to newcomers too.");
    if (await confirmLoss(title, text, t("Send away"), "close")) session.send({ type: "remove", seat });
  };
  return button("close", label, ask, { "data-key": `remove-${seat}` });
}

/**
 * @param {Session} session
 * @param {string} title
 * @param {string} value
 * @param {string} action
 * @param {(name: string) => Sent} wish
 */
function askName(session, title, value, action, wish) {
  const name = nameInput({ value, autofocus: true });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (session.send(wish(name.value))) dialog.close();
  };
  const field = h("label", { class: "field" }, t("Name"), name);
  const dialog = openDialog(title, h("form", { class: "stack", onsubmit }, field, h("button", { class: "button primary" }, action)));
  name.select();
}
