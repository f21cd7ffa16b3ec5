// The hint: the best move in gold, a chance on each move's button, and the reason.

import { fill, h, set } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";
import { announce, showError, toast } from "../core/notices.js";
import { iconButton } from "../core/widgets.js";
import { ask, Refusal } from "../transport/host.js";
import { gettingReady, NOTICEABLE_MS, percent } from "./words.js";

/** @import { Hint } from "../protocol.js" */

/**
 * @param {import("../table/screen.js").Slot} slot
 * @param {HTMLElement} turn
 */
export function offerHints({ session, tools, highlight }, turn) {
  const button = iconButton("bulb", t("Hint"), askCoach, { "aria-keyshortcuts": "H" });
  const bubble = h("p", { class: "coach-says", hidden: true });
  /** @type {Hint | null} */
  let hint = null;
  /** @type {{n: number, slow: boolean} | null} */
  let asking = null;
  const possible = () => session.mayAct && session.state.phase === "move";

  async function askCoach() {
    const { n } = session.state;
    if (!possible()) return toast(t("Ask for a hint when it is your turn and you have rolled."));
    if (asking?.n === n) return;
    asking = { n, slow: false };
    const mine = asking;
    const timer = setTimeout(() => {
      mine.slow = true;
      announce(gettingReady());
      draw();
    }, NOTICEABLE_MS);
    try {
      const answer = await ask("GET tables/{id}/hint", { id: session.table.id, n });
      if (session.state.n === n) present(answer);
    } catch (error) {
      const stale = error instanceof Refusal && error.code === "stale";
      if (!stale && !session.signal.aborted) showError(error);
    }
    clearTimeout(timer);
    if (asking === mine) asking = null;
    draw();
  }

  /** @param {Hint} answer */
  function present(answer) {
    hint = answer;
    const [{ move, chance }] = answer.moves;
    const label = session.state.moves.find((each) => each.move === move)?.label ?? move;
    const best = t("Best move: {move}. Chance to win: {chance}.", { move: label, chance: percent(chance, 1) });
    announce(`${best} ${say(answer.reason)}`);
    highlight(move);
    draw();
    bubble.scrollIntoView({ block: "nearest" });
    // The keyboard goes on from the best move, and Space rolls again afterwards.
    if (document.activeElement === button || turn.contains(document.activeElement)) choiceFor(move)?.focus({ preventScroll: true });
  }

  /** @param {string} move */
  function choiceFor(move) {
    return /** @type {HTMLElement | null} */ (turn.querySelector(`.choice[data-move="${move}"]`));
  }

  function draw() {
    const { state, table } = session;
    if (hint && (hint.n !== state.n || !table.hints)) {
      hint = null;
      highlight(null);
    }
    button.hidden = !table.hints || !table.you.seats.length || state.phase === "over";
    set(button, { "aria-disabled": !possible() });
    const waiting = !hint && asking?.n === state.n && asking.slow;
    bubble.hidden = !possible() || !(hint || waiting);
    turn.classList.toggle("advising", !bubble.hidden);
    bubble.classList.toggle("thinking", waiting);
    fill(bubble, sprite("papa-figure"), h("span", {}, hint ? say(hint.reason) : gettingReady()));
    for (const old of turn.querySelectorAll(".coach-chance")) old.remove();
    for (const choice of turn.querySelectorAll(".choice.best")) choice.classList.remove("best");
    for (const [rank, { move, chance }] of hint?.moves.entries() ?? []) {
      const meaning = h("span", { class: "sr-only" }, rank ? t("Chance to win") : t("Best move"), ": ");
      const look = rank ? "coach-chance" : "coach-chance best";
      choiceFor(move)?.classList.toggle("best", !rank);
      choiceFor(move)?.append(h("span", { class: look }, meaning, percent(chance, 1)));
    }
  }

  tools.append(button);
  turn.append(bubble);
  session.watch(draw);
}
