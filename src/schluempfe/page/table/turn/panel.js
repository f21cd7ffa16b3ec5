// The panel beside the board: whose turn it is, the die, and what can be done.

import { fill, focusIsNowhere, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { glyph, smurfId, sprite } from "../../core/icons.js";
import { choices, reasons } from "./choices.js";
import { rematchButton } from "../cards/ending.js";
import { facePicker, wrongFaceButton } from "./real-die.js";
import { whenChanged } from "../session.js";

/** @import { Die } from "./die.js" */
/** @import { Picker } from "./picker.js" */
/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {Die} die
 * @param {Picker} picker
 * @param {HTMLElement} latest Tells what happened last.
 */
export function turnPanel(session, die, picker, latest) {
  const heading = h("h2");
  const actions = h("div", { class: "actions" });
  const notes = h("div", { class: "notes" });
  const row = h("div", { class: "throw" }, die.element, actions);
  const element = h("section", { class: "turn", "aria-label": t("This turn") }, heading, row, notes);

  const draw = whenChanged(() => {
    const { state, table, mayAct, playing, asking } = session;
    const { colour } = table.seats[state.actor ?? state.position.winner ?? 0];
    const tapsFace = mayAct && table.real_die && state.phase !== "move";
    const mascot = h("span", { class: "mascot" }, sprite(smurfId(colour)));
    const focusIsHere = element.contains(document.activeElement);
    element.dataset.colour = colour;
    element.dataset.step = mayAct ? state.phase : "wait";
    element.dataset.n = String(state.n);
    die.element.hidden = tapsFace || state.phase === "over" || table.waiting;
    fill(heading, sprite(`emblem-${colour}`), h("span", {}, headline(session)));
    if (tapsFace) fill(actions, facePicker(session));
    else if (mayAct && state.phase === "move") fill(actions, choices(session, picker));
    else fill(actions, h("div", { class: "waits" }, mascot, meanwhile(session)));
    const why = !playing && !asking && !table.seats[state.actor ?? 0].bot && reasons(session);
    fill(notes, why || latest, wrongFaceButton(session));
    if (state.phase !== "over" && (focusIsHere || (mayAct && focusIsNowhere()))) {
      (actions.querySelector("button") ?? die.element).focus({ preventScroll: true });
    }
  });
  session.watch(() => {
    const { state, table, mayAct, playing } = session;
    draw(state.n, mayAct, playing, headline(session), table.rematch, table.you);
  });
  return element;
}

/** @param {Session} session */
function meanwhile(session) {
  if (session.state.phase === "over") return rematchButton(session);
  const { you, waiting } = session.table;
  return !you.player && !waiting && h("p", {}, glyph("eye"), t("You are watching."));
}

/**
 * Whose turn it is, and what they are to do.
 * @param {Session} session
 */
export function headline(session) {
  const { state, table } = session;
  const name = session.nameOf(state.actor ?? state.position.winner ?? 0);
  if (state.phase === "over") return t("{name} wins!", { name });
  if (table.waiting) return t("Waiting for players");
  if (state.moves[0]?.route === "pass") return t("{name} cannot move", { name });
  if (!session.isMyTurn || session.link === "lost") return t("It is {name}'s turn", { name });
  if (state.phase === "move") {
    if (state.moves[0].fly) return t("{name}, move the fly!", { name });
    const forks = state.moves.length === 2 && state.moves[0].origin === state.moves[1].origin;
    if (forks && state.moves.every((move) => move.way)) return t("{name}, left or right?", { name });
    return t("{name}, move a Smurf!", { name });
  }
  if (table.real_die) return t("{name}, what did you roll?", { name });
  return t("{name}, roll the die!", { name });
}
