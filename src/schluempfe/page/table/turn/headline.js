// Whose turn it is, and what they are to do.

import { t } from "../../core/i18n.js";
import { awaitsFlysNumber } from "./real-die.js";

/** @param {import("../session.js").Session} session */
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
  if (!table.real_die) return t("{name}, roll the die!", { name });
  return awaitsFlysNumber(session) ? t("The fly! Now roll a number.") : t("{name}, what did you roll?", { name });
}
