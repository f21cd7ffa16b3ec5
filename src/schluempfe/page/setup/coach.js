// Lets the coach and the four-star bot get ready while the game is still being set up.

import { ask } from "../transport/host.js";
import { chosenBoard, tableRequest } from "./plan.js";

/** @import { Offer, Plan } from "./plan.js" */

/**
 * Call the result after each change. It asks for one game at a time, and skips those in between.
 * @param {Offer} offer
 * @param {Plan} plan
 * @param {AbortSignal} signal
 */
export function coachPreparer(offer, plan, signal) {
  let [asked, busy] = ["", false];
  return async function prepare() {
    const option = chosenBoard(offer, plan);
    const wish = tableRequest(plan, option);
    const game = JSON.stringify([wish.board, wish.rules, wish.seats.length]);
    const needed = wish.hints || wish.seats.some(({ bot }) => bot === "expert");
    if (busy || signal.aborted || game === asked || !needed || !option.board) return;
    [asked, busy] = [game, true];
    await ask("POST coach/prepare", {}, wish).catch(() => {}); // starting the game says what is wrong
    busy = false;
    await prepare();
  };
}
