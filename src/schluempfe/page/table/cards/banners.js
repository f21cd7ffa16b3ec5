// The one banner above the board: a question, or why the game stands still.

import { fill, h, set } from "../../core/dom.js";
import { language, t, tn } from "../../core/i18n.js";
import { glyph } from "../../core/icons.js";
import { announce } from "../../core/notices.js";
import { button, confirmLoss } from "../../core/widgets.js";
import { hasGuests } from "../../far/invitations.js";
import { farTable } from "../../far/links.js";
import { outageText, outages } from "../../far/outage.js";
import { resumeButton, standInButton } from "../people/seat-buttons.js";
import { whenChanged } from "../session.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Glyph } from "../../core/icons.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function bannerLayer(session) {
  const element = h("div", { class: "banners" });
  const redraw = whenChanged(() => {
    const news = banner(session);
    if (!news) return fill(element);
    const [icon, text, ...actions] = news;
    fill(element, h("div", { class: "banner" }, h("p", {}, glyph(icon), text), h("div", { class: "row" }, ...actions)));
    // From the die, a banner is many presses of Tab away.
    element.querySelectorAll("button").forEach((each, index) => set(each, { "aria-keyshortcuts": "AB"[index] }));
    announce(text);
  });
  session.watch(() => {
    const news = banner(session);
    redraw(news?.[1], news?.filter(Boolean).length);
  });
  outages.addEventListener("change", () => session.changed(), { signal: session.signal });
  return element;
}

/**
 * @param {Session} session
 * @returns {[Glyph, string, ...Child[]] | null}
 */
function banner(session) {
  const { table, state } = session;
  const { undo, you, seats } = table;
  const outage = outages.asGuest;
  if (outage) return [outage === "host" ? "sleep" : "again", outageText(outage, table.host_name)];
  if (session.link === "lost") return ["again", t("No connection. Your game is saved. Trying again …")];
  if (outages.asHost && !farTable(table.id) && hasGuests(table) && state.phase !== "over") {
    return ["again", t("No relay answers, so your guests cannot reach this game. Is this device online?"), gatherButton(session)];
  }
  if (undo) {
    /** @param {boolean} agree */
    const answer = (agree) => () => session.send({ type: "consent", agree });
    const name = session.nameOf(undo.seat);
    const text = tn("{name} would like to take back one turn.", "{name} would like to take back {count} turns.", undo.turns, { name });
    const names = new Intl.ListFormat(language).format(undo.waiting_for.map((seat) => session.nameOf(seat)));
    const awaited = `${text} ${t("Waiting for {names}.", { names })}`;
    if (undo.waiting_for.some((seat) => you.seats.includes(seat))) {
      const yes = button("check", t("Allow"), answer(true), { class: "button primary" });
      return ["undo", text, yes, button("close", t("No"), answer(false))];
    }
    if (!you.seats.includes(undo.seat)) return ["undo", awaited];
    const cancel = button("close", t("Cancel"), answer(false));
    return ["undo", awaited, cancel];
  }
  if (state.actor === null || table.waiting) return null;
  // While someone on this screen still plays, the seat's badge says enough.
  if (you.seats.length && you.seats.every((seat) => seats[seat].stand_in)) {
    return ["robot", t("The computer is playing for you."), resumeButton(session)];
  }
  const actor = seats[state.actor];
  if (actor.replaceable && !actor.stand_in && !you.seats.includes(state.actor)) {
    const name = session.nameOf(state.actor);
    const text = actor.present ? t("{name} is taking a while.", { name }) : t("{name} is away.", { name });
    return ["sleep", text, standInButton(session, state.actor)];
  }
  if (table.warming && !session.isMyTurn) return ["robot", t("The computer is warming up. The first time takes a little while.")];
  return null;
}

/** @param {Session} session */
function gatherButton(session) {
  const far = () => [...session.table.seats.entries()].filter(([index, seat]) => !seat.bot && !seat.free && !session.table.you.seats.includes(index));
  async function gather() {
    const text = t("Your guests’ seats move to this screen. Later, “Other device” moves a seat back.");
    if (!(await confirmLoss(t("Play on at this screen"), text, t("Play here"), "person"))) return;
    for (const [seat] of far()) session.send({ type: "sit", seat, also: true });
  }
  return far().length > 0 && button("person", t("Play on at this screen"), gather);
}
