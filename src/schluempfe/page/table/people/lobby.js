// Free seats: a guest takes one, and the others wait for that.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { smurfId, sprite } from "../../core/icons.js";
import { recall, remember } from "../../core/prefs.js";
import { button, nameInput } from "../../core/widgets.js";
import { whatRelaysSee } from "../../far/outage.js";
import { invitation } from "./invitation.js";
import { standInButton } from "./seat-buttons.js";

/** @import { Table } from "../../protocol.js" */
/** @import { Session } from "../session.js" */

/** @param {Table} table */
export function freeSeats(table) {
  return [...table.seats.keys()].filter((seat) => table.seats[seat].free);
}

export function whyOnlyWatching() {
  return t("This browser blocks cookies, so you can only watch. Allow them for this page and reload it.");
}

/**
 * @param {Session} session
 * @param {() => void} dismiss
 */
export function joinCard(session, dismiss) {
  const { table } = session;
  const card = { class: "card stack lobby", tabindex: -1, "data-first": true };
  const heading = h("h2", {}, table.host_name ? t("{name} invites you to play!", { name: table.host_name }) : t("Come and play!"));
  const watch = button("eye", t("Just watch"), dismiss);
  if (!table.you.known) return h("section", card, heading, h("p", { class: "note" }, whyOnlyWatching()), watch);

  const name = nameInput({ value: recall("name", ""), "data-key": "name", autocomplete: "nickname" });
  name.addEventListener("input", () => remember("name", name.value));
  const seats = freeSeats(table).map((seat) => {
    const { colour } = table.seats[seat];
    const attributes = { class: "button seat-offer", value: seat, "data-colour": colour };
    return h("button", attributes, sprite(smurfId(colour)), t("Play as {name}", { name: session.nameOf(seat) }));
  });
  const pending = h("p", { class: "note", role: "status", hidden: true }, t("You sit down as soon as the connection is back."));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const seat = Number(event.submitter?.getAttribute("value"));
    session.sendWhenOpen({ type: "sit", seat, name: name.value });
    pending.hidden = session.link !== "lost";
  };
  const relays = table.invite.reach === "relay" && h("small", {}, whatRelaysSee());
  return h("form", { ...card, onsubmit }, heading, h("label", { class: "field" }, t("Your name"), name), seats, pending, watch, relays);
}

/** @param {Session} session */
export function waitingCard(session) {
  const { table } = session;
  const empty = freeSeats(table).filter((seat) => !table.seats[seat].stand_in);
  const rows = empty.map((seat) =>
    h(
      "div",
      { class: "row", role: "group", "aria-label": session.nameOf(seat) },
      sprite(smurfId(table.seats[seat].colour)),
      standInButton(session, seat),
      // For a guest, this would lie just where the button for their own seat was.
      table.you.host && button("person", t("Play here"), () => session.send({ type: "sit", seat }), { "data-key": `sit-${seat}` }),
    ),
  );
  return h(
    "section",
    { class: "card stack lobby waiting" },
    h("h2", {}, t("Invite the others")),
    invitation(table.invite, table, t("Let them scan the code, or send them the link.")),
    h("h3", {}, t("Or begin without them")),
    rows,
  );
}
