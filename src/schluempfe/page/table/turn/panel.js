// The panel beside the board: whose turn it is, the die, and what can be done.

import { fill, focusIsNowhere, h, set } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { glyph, smurfId, sprite } from "../../core/icons.js";
import { rematchButton } from "../cards/ending.js";
import { houseSigns } from "../menu/house-rules.js";
import { whyOnlyWatching } from "../people/lobby.js";
import { whenChanged } from "../session.js";
import { choices, reasons } from "./choices.js";
import { headline } from "./headline.js";
import { correctionButton, facePicker } from "./real-die.js";

/** @import { Session } from "../session.js" */
/** @import { Die } from "./die.js" */
/** @import { Picker } from "./picker.js" */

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
  const element = h(
    "section",
    { class: "turn", "aria-label": t("This turn"), "data-real-die": session.table.real_die },
    h("header", {}, heading, houseSigns(session.table)),
    h("div", { class: "throw" }, die.element, h("span", { class: "hand" }, sprite("icon-hand")), actions),
    notes,
  );

  /** Puts the keyboard where play goes on. */
  function focus() {
    if (session.state.phase === "over") return;
    const first = actions.querySelector("[data-first], button");
    (first instanceof HTMLElement ? first : die.element).focus({ preventScroll: true });
  }

  const draw = whenChanged(() => {
    const { state, table, mayAct, playing, asking } = session;
    const { colour } = table.seats[state.actor ?? state.position.winner ?? 0];
    const tapsFace = mayAct && table.real_die && state.phase !== "move";
    const mascot = h("span", { class: "mascot" }, sprite(smurfId(colour)));
    const focusIsHere = element.contains(document.activeElement);
    set(element, { "data-colour": colour, "data-step": mayAct ? state.phase : "wait", "data-n": state.n });
    die.element.hidden = tapsFace || state.phase === "over" || table.waiting;
    fill(heading, sprite(`emblem-${colour}`), h("span", {}, headline(session)));
    if (tapsFace) fill(actions, facePicker(session));
    else if (mayAct && state.phase === "move") fill(actions, choices(session, picker));
    else fill(actions, h("div", { class: "waits" }, mascot, meanwhile(session)));
    const why = !playing && !asking && !table.seats[state.actor ?? 0].bot && reasons(session);
    fill(notes, why || latest, correctionButton(session));
    if (focusIsHere || (mayAct && focusIsNowhere())) focus();
  });
  session.watch(() => {
    const { state, table, mayAct, playing } = session;
    draw(state.n, mayAct, playing, headline(session), table.rematch, table.you);
  });
  return { element, focus };
}

/** @param {Session} session */
function meanwhile(session) {
  if (session.state.phase === "over") return rematchButton(session);
  const { you, waiting } = session.table;
  return !you.player && !waiting && h("p", {}, glyph("eye"), you.known ? t("You are watching.") : whyOnlyWatching());
}
