// Plays what leaves no choice: a pass, after time to see why, and on request rolls and forced moves.

import { recall } from "../../core/prefs.js";
import { playSound } from "../../core/sound.js";
import { whenChanged } from "../session.js";

/** @import { Session } from "../session.js" */
/** @import { Die } from "./die.js" */
/** @import { Picker } from "./picker.js" */

const PASS_MS = 3000;
const FORCED_MS = 700;
const ROLL_MS = 900;
// Time to see who begins.
const FIRST_ROLL_MS = 3000;

export const playsForcedMoves = () => recall("forced", false);
export const rollsByItself = () => recall("rolls", false);

/**
 * @param {Session} session
 * @param {Die} die
 * @param {Picker} picker
 */
export function playAutomatically(session, die, picker) {
  let timer = 0;
  let tried = -1;

  /** @returns {[ms: number, step: () => void] | false} */
  function nextStep() {
    const { state, table } = session;
    // Playing on would undo a take-back, or end the request for one.
    if (table.undo || state.taken_back) return false;
    if (state.phase === "roll") return rollsByItself() && [state.turn ? ROLL_MS : FIRST_ROLL_MS, () => die.roll()];
    if (state.moves.length !== 1) return false;
    const [move] = state.moves;
    if (move.route !== "pass") return playsForcedMoves() && [FORCED_MS, () => picker.play(move)];
    playSound("blocked");
    // The face may be a slip, and after the pass it could not be corrected.
    return !table.real_die && [PASS_MS, () => picker.play(move)];
  }

  const plan = whenChanged(() => {
    clearTimeout(timer);
    const { state, mayAct, pace } = session;
    const next = mayAct && tried !== state.n && nextStep();
    if (!next) return;
    const [ms, step] = next;
    timer = setTimeout(() => {
      // What the host refuses, as on a full disk, is left to the player.
      tried = state.n;
      step();
    }, ms * pace);
  });
  session.watch(() => {
    if (session.link !== "open") tried = -1;
    plan(session.state.n, session.mayAct, session.table.undo, playsForcedMoves(), rollsByItself());
  });
  session.signal.addEventListener("abort", () => clearTimeout(timer));
}
