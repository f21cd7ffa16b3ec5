// Waving, cheering and groaning to the other devices, in pictures.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { smurfId, sprite } from "../../core/icons.js";
import { announce } from "../../core/notices.js";
import { playSound } from "../../core/sound.js";
import { iconButton, openDialog } from "../../core/widgets.js";

/** @import { Reaction } from "../../protocol.js" */
/** @import { Session } from "../session.js" */

const SHOWN_MS = 3500;

/** @type {Record<Reaction["picture"], {label: string, told: (name: string) => string}>} */
const GESTURES = {
  wave: { label: t("Hello!"), told: (name) => t("{name} waves.", { name }) },
  cheer: { label: t("Hooray!"), told: (name) => t("{name} cheers.", { name }) },
  groan: { label: t("Oh no!"), told: (name) => t("{name} groans.", { name }) },
};

/** @param {Session} session */
export function reactButton(session) {
  const element = iconButton("smile", t("Send a picture"), () => choose(session), { class: "button round react" });
  session.watch(() => (element.hidden = !session.table.remote || !session.table.you.seats.length));
  return element;
}

/** @param {Session} session */
function choose(session) {
  const pictures = /** @type {Reaction["picture"][]} */ (Object.keys(GESTURES));
  const buttons = pictures.map((picture) => {
    const onclick = () => session.send({ type: "react", picture }) && dialog.close();
    return h("button", { type: "button", class: "button", onclick }, sprite(`icon-${picture}`), GESTURES[picture].label);
  });
  const dialog = openDialog(t("Send a picture"), h("div", { class: "gestures" }, buttons));
}

/**
 * Shows each seat's latest picture for a moment.
 * @param {Session} session
 */
export function reactionLayer(session) {
  const element = h("div", { class: "reactions" });
  session.onReaction = ({ seat, picture }) => {
    const { colour } = session.table.seats[seat];
    const bubble = h("div", { "data-colour": colour }, sprite(smurfId(colour)), sprite(`icon-${picture}`));
    element.querySelector(`[data-colour="${colour}"]`)?.remove();
    element.append(bubble);
    playSound(picture);
    announce(GESTURES[picture].told(session.nameOf(seat)));
    setTimeout(() => bubble.remove(), SHOWN_MS);
  };
  return element;
}
