// Free seats: a guest takes one, and the others wait for that.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { smurfId, sprite } from "../../core/icons.js";
import { recall, remember } from "../../core/prefs.js";
import { button, nameInput } from "../../core/widgets.js";
import { invitation } from "./invitation.js";

/** @import { Table } from "../../protocol.js" */
/** @import { Session } from "../session.js" */

/** @param {Table} table */
export function freeSeats(table) {
  return [...table.seats.keys()].filter((seat) => table.seats[seat].free);
}

/**
 * @param {Session} session
 * @param {() => void} dismiss
 */
export function joinCard(session, dismiss) {
  const name = nameInput({ value: recall("name", ""), "data-key": "name", autocomplete: "nickname" });
  name.addEventListener("input", () => remember("name", name.value));
  const seats = freeSeats(session.table).map((seat) => {
    const { colour } = session.table.seats[seat];
    const attributes = { class: "button seat-offer", value: seat, "data-colour": colour };
    const label = t("Play as {name}", { name: session.nameOf(seat) });
    return h("button", attributes, sprite(smurfId(colour)), label);
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const seat = Number(event.submitter?.getAttribute("value"));
    session.sendWhenOpen({ type: "sit", seat, name: name.value });
  };
  return h(
    "form",
    { class: "card stack lobby", onsubmit, tabindex: -1, "data-first": true },
    h("h2", {}, t("Come and play!")),
    h("label", { class: "field" }, t("Your name"), name),
    seats,
    button("eye", t("Just watch"), dismiss),
  );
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
      sitButton(session, seat),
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

/**
 * @param {Session} session
 * @param {number} seat
 */
export function standInButton(session, seat) {
  const { seats, you } = session.table;
  if (session.state.phase === "over") return null;
  if (!you.player || !seats[seat].replaceable || seats[seat].stand_in) return null;
  const standIn = () => session.send({ type: "stand_in", seat });
  return button("robot", t("Computer plays"), standIn, { "data-key": `stand-in-${seat}` });
}

/**
 * @param {Session} session
 * @param {number} seat
 */
export function sitButton(session, seat) {
  const name = session.table.you.player ? "" : recall("name", "");
  const sit = () => session.send({ type: "sit", seat, name });
  return button("person", t("Play here"), sit, { "data-key": `sit-${seat}` });
}

/** @param {Session} session */
export function resumeButton(session) {
  const resume = () => session.send({ type: "resume" });
  return button("person", t("I am back"), resume, { class: "button primary" });
}
