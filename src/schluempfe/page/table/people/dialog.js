// The dialog about who is at the table: presence, seats, inviting, and carrying a seat away.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { glyph, smurfId, sprite } from "../../core/icons.js";
import { button, openDialog, toggle } from "../../core/widgets.js";
import { needingLine, openLiveDialog, whileOpen } from "../live-dialog.js";
import { presence, wins } from "../seats.js";
import { invitation } from "./invitation.js";
import { freeButton, removeButton, renameButton, resumeButton, sitButton, standInButton } from "./seat-buttons.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function openPeople(session) {
  const dialog = openLiveDialog(session, t("Who is here"), () => {
    const { table } = session;
    const rows = table.seats.map((_, seat) => seatRow(session, seat));
    const close = (/** @type {boolean} */ closed) => session.send({ type: "close", closed });
    const door = table.you.host && toggle(t("Close the table"), table.closed, close, t("Nobody new can sit down or watch."));
    const text = t("With this link, others can take a free seat or watch.");
    return [
      needingLine(session, h("ul", { class: "people" }, rows), facts(session), removeButton(session), door),
      !table.closed && [h("h3", {}, t("Invite the others")), invitation(table.invite, table, text)],
    ];
  });
  session.onCarry = (link) => {
    dialog.close();
    const name = session.nameOf(link.seat);
    const use = t("Open this link on the other device. It works once. Whoever opens it plays as {name}.", { name });
    const carry = openDialog(t("Move to another device"), invitation(link, session.table, use));
    session.watch(() => session.table.you.seats.includes(link.seat) || carry.close(), whileOpen(carry));
  };
}

/**
 * @param {Session} session
 * @param {number} index
 */
function seatRow(session, index) {
  const seat = session.table.seats[index];
  const [icon, status] = presence(seat);
  const mine = session.table.you.seats.includes(index);
  const carry = () => session.send({ type: "carry", seat: index });
  const where = h("small", {}, glyph(icon), mine && !seat.stand_in ? t("On this screen") : status);
  return h(
    "li",
    { "data-colour": seat.colour },
    sprite(smurfId(seat.colour)),
    h("span", {}, h("b", {}, session.nameOf(index)), where),
    wins(session.table, index, 1),
    renameButton(session, index),
    h(
      "div",
      { class: "row" },
      sitButton(session, index),
      mine && seat.stand_in ? resumeButton(session, index) : standInButton(session, index),
      mine && button("phone", t("Other device"), carry, { "data-key": `carry-${index}` }),
      freeButton(session, index),
      removeButton(session, index),
    ),
  );
}

/** @param {Session} session */
function facts({ table }) {
  const lines = [
    table.watchers > 0 && t("Watching: {count}.", { count: table.watchers }),
    table.closed && !table.you.host && t("The table is closed to newcomers."),
    table.hints ? t("Hints are allowed.") : t("Hints are off."),
    table.real_die ? t("The players roll a real die.") : t("Everyone rolls the die on the screen."),
  ];
  return h("p", { class: "note" }, lines.filter(Boolean).join(" "));
}
