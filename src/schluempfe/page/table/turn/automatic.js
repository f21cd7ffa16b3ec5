// Plays what leaves no choice: a pass always, after time to see why, and a forced move on request.

import { recall } from "../../core/prefs.js";
import { playSound } from "../../core/sound.js";
import { whenChanged } from "../session.js";

/** @import { Picker } from "./picker.js" */
/** @import { Session } from "../session.js" */

const PASS_MS = 3000;
const FORCED_MS = 700;

export function playsForcedMoves() {
  return recall("forced", false);
}

/**
 * @param {Session} session
 * @param {Picker} picker
 */
export function playAutomatically(session, picker) {
  let timer = 0;
  let tried = -1;
  const plan = whenChanged(() => {
    clearTimeout(timer);
    const { state, table, mayAct, pace } = session;
    // Playing on would undo a take-back, or end the request for one.
    const takingBack = table.undo || state.events.some((event) => event.kind === "undo");
    if (!mayAct || state.moves.length !== 1 || takingBack || tried === state.n) return;
    const [move] = state.moves;
    const passes = move.route === "pass";
    if (passes) playSound("blocked");
    else if (!playsForcedMoves()) return;
    const play = () => {
      // A move that the server refuses, as on a full disk, is left to the player.
      tried = state.n;
      picker.play(move);
    };
    timer = setTimeout(play, (passes ? PASS_MS : FORCED_MS) * pace);
  });
  session.watch(() => {
    if (session.link !== "open") tried = -1;
    plan(session.state.n, session.mayAct, session.table.undo, playsForcedMoves());
  });
}
