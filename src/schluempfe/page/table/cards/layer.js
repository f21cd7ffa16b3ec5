// What lies on top of the board: at most one card, and one banner.

import { fill, focusIsNowhere, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { glyph } from "../../core/icons.js";
import { announce } from "../../core/notices.js";
import { button } from "../../core/widgets.js";
import { confetti, endingCard } from "./ending.js";
import { freeSeats, joinCard, resumeButton, standInButton, waitingCard } from "../people/lobby.js";
import { openingCard } from "./opening.js";
import { whenChanged } from "../session.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Glyph } from "../../core/icons.js" */
/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {HTMLElement} screen Is told which card lies on it.
 */
export function cardLayer(session, screen) {
  const element = h("div", { class: "cards" });
  const dismissed = { ending: false, join: false };
  /** @param {keyof typeof dismissed} card */
  const dismiss = (card) => () => {
    dismissed[card] = true;
    update();
  };

  /** @returns {[facts: unknown, draw: () => Child]} */
  function choose() {
    const { table, state } = session;
    if (state.phase === "over") {
      if (dismissed.ending) return [null, () => null];
      return [[table.rematch, state.n], () => [confetti(), endingCard(session, dismiss("ending"))]];
    }
    const free = freeSeats(table);
    // A link that carries a seat needs no other.
    if (free.length && !table.you.player && !dismissed.join && !location.hash) {
      return [free, () => joinCard(session, dismiss("join"))];
    }
    if (table.waiting && table.you.player) return [table.seats, () => waitingCard(session)];
    if (!state.turn && !state.roll && !table.waiting && (state.opening.length || table.real_die)) {
      const names = table.seats.map((seat) => seat.name);
      return [[state.opening, state.phase, names], () => openingCard(session)];
    }
    return [null, () => null];
  }

  const redraw = whenChanged(() => {
    fill(element, choose()[1]());
    screen.dataset.card = element.querySelector(".card")?.className ?? "";
    // Later, because by then the card is in the page and the turn's buttons have gone.
    requestAnimationFrame(() => {
      const first = element.querySelector("[data-first]");
      if (first instanceof HTMLElement && focusIsNowhere()) first.focus({ preventScroll: true });
    });
  });
  const update = () => redraw(choose()[0]);
  session.watch(update);
  return element;
}

/** @param {Session} session */
export function bannerLayer(session) {
  const element = h("div", { class: "banners" });
  const redraw = whenChanged(() => {
    const news = banner(session);
    if (!news) return fill(element);
    const [icon, text, ...actions] = news;
    fill(element, h("div", { class: "banner" }, h("p", {}, glyph(icon), text), h("div", { class: "row" }, ...actions)));
    // From the die, a banner is many presses of Tab away.
    element.querySelectorAll("button").forEach((each, index) => (each.ariaKeyShortcuts = "AB"[index]));
    announce(text);
  });
  session.watch(() => {
    const news = banner(session);
    redraw(news?.[1], news?.filter(Boolean).length);
  });
  return element;
}

/**
 * @param {Session} session
 * @returns {[Glyph, string, ...Child[]] | null}
 */
function banner(session) {
  const { table, state } = session;
  const { undo, you, seats } = table;
  if (session.link === "lost") return ["again", t("No connection. Your game is saved. Trying again …")];
  if (undo) {
    /** @param {boolean} agree */
    const answer = (agree) => () => session.send({ type: "consent", agree });
    const text = t("{name} would like to take back a move.", { name: session.nameOf(undo.seat) });
    if (undo.waiting_for.some((seat) => you.seats.includes(seat))) {
      const yes = button("check", t("Allow"), answer(true), { class: "button primary" });
      return ["undo", text, yes, button("close", t("No"), answer(false))];
    }
    if (!you.seats.includes(undo.seat)) return ["undo", text];
    const cancel = button("close", t("Cancel"), answer(false));
    return ["undo", t("The others are being asked …"), cancel];
  }
  if (state.actor === null || table.waiting) return null;
  if (you.seats.some((seat) => seats[seat].stand_in)) {
    return ["robot", t("The computer is playing for you."), resumeButton(session)];
  }
  const actor = seats[state.actor];
  if (actor.replaceable && !actor.stand_in && !you.seats.includes(state.actor)) {
    const name = session.nameOf(state.actor);
    const text = actor.present ? t("{name} is taking a while.", { name }) : t("{name} is away.", { name });
    return ["sleep", text, standInButton(session, state.actor)];
  }
  if (table.warming) return ["robot", t("The computer is warming up. The first time takes a little while.")];
  return null;
}
