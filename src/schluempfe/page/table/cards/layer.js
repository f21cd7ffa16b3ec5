// The one card that lies on the board.

import { fill, focusIsNowhere, h } from "../../core/dom.js";
import { confetti, endingCard } from "./ending.js";
import { freeSeats, joinCard, waitingCard } from "../people/lobby.js";
import { openingCard } from "./opening.js";
import { whenChanged } from "../session.js";

/** @import { Child } from "../../core/dom.js" */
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
    if (state.phase !== "over") dismissed.ending = false;
    else {
      if (dismissed.ending) return [null, () => null];
      return [[table.rematch, table.score, state.n], () => [confetti(), endingCard(session, dismiss("ending"))]];
    }
    const free = freeSeats(table);
    if (free.length && !table.you.player && !dismissed.join && !table.closed) {
      return [[free, table.you.known], () => joinCard(session, dismiss("join"))];
    }
    if (table.waiting && table.you.player) return [[table.seats, table.invite, table.you], () => waitingCard(session)];
    if (!state.turn && !state.roll && !table.waiting && (state.opening.length || state.phase === "opening")) {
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
