// Dialogs that show the table as it is, not as a tap wished it to be.

import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openDialog } from "../core/widgets.js";
import { whenChanged } from "./session.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "./session.js" */

/**
 * Opens a dialog, and draws it again when the table changes or a wish fails.
 * @param {Session} session
 * @param {string} title
 * @param {() => Child} content
 */
export function openLiveDialog(session, title, content) {
  const body = h("div", { class: "stack" });
  const dialog = openDialog(title, body);
  const redraw = whenChanged(() => fill(body, content()));
  session.watch(() => redraw(session.table, session.link === "lost", session.failures), whileOpen(dialog));
  return dialog;
}

/** @param {HTMLDialogElement} dialog */
export function whileOpen(dialog) {
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  return open.signal;
}

/**
 * Controls that change the table. Without a connection they are switched off, and say why.
 * @param {Session} session
 * @param {...Child} controls
 */
export function needingLine(session, ...controls) {
  const disabled = session.link === "lost";
  const why = disabled && h("p", { class: "error" }, t("No connection. Nothing can be changed at the table just now."));
  return h("fieldset", { class: "stack", disabled }, why, ...controls);
}
