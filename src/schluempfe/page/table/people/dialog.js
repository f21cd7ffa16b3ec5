// The dialog about who is at the table: presence, stand-ins, inviting, and carrying a seat away.

import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { glyph, smurfId, sprite } from "../../core/icons.js";
import { button, openDialog } from "../../core/widgets.js";
import { invitation } from "./invitation.js";
import { resumeButton, sitButton, standInButton } from "./lobby.js";
import { presence } from "../seats.js";
import { whenChanged } from "../session.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function openPeople(session) {
  const list = h("div", { class: "stack" });
  const { table } = session;
  const text = t("With this link, others can take a free seat or watch.");
  const invite = [h("h3", {}, t("Invite the others")), invitation(table.invite, table, text)];
  const dialog = openDialog(t("Who is here"), list, invite);
  const redraw = whenChanged(() => fill(list, people(session)));
  session.watch(() => dialog.open && redraw(session.table));
  session.onCarry = (link) => {
    dialog.close();
    const name = session.nameOf(link.seat);
    const use = t("Open this link on the other device. It works once. Whoever opens it plays as {name}.", { name });
    const carry = openDialog(t("Move to another device"), invitation(link, session.table, use));
    session.watch(() => session.table.you.seats.includes(link.seat) || carry.close());
  };
}

/** @param {Session} session */
function people(session) {
  const { table } = session;
  const rows = table.seats.map((seat, index) => {
    const [icon, status] = presence(seat);
    const mine = table.you.seats.includes(index);
    const carry = () => session.send({ type: "carry", seat: index });
    const where = h("small", {}, glyph(icon), mine && !seat.stand_in ? t("On this screen") : status);
    return h(
      "li",
      { "data-colour": seat.colour },
      sprite(smurfId(seat.colour)),
      h("span", {}, h("b", {}, session.nameOf(index)), where),
      h(
        "div",
        { class: "row" },
        seat.free && sitButton(session, index),
        mine && seat.stand_in ? resumeButton(session) : standInButton(session, index),
        mine && button("phone", t("Other device"), carry, { "data-key": `carry-${index}` }),
      ),
    );
  });
  const facts = [
    table.watchers > 0 && t("Watching: {count}.", { count: table.watchers }),
    table.hints ? t("Hints are allowed.") : t("Hints are off."),
    table.real_die ? t("The players roll a real die.") : t("The computer rolls the die."),
  ];
  return [h("ul", { class: "people" }, rows), h("p", { class: "note" }, facts.filter(Boolean).join(" "))];
}
