// The opening roll, round by round. It stays on the board until the first turn begins.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { dieId, smurfId, sprite } from "../../core/icons.js";
import { houseList } from "../menu/house-rules.js";
import { wins } from "../seats.js";

/** @import { Session } from "../session.js" */

const ROUNDS_SHOWN = 4;
const ROUND_MS = 700;

/** @param {Session} session */
export function openingCard(session) {
  const { table, state, pace } = session;
  const rounds = state.opening.slice(-ROUNDS_SHOWN);
  const first = state.phase === "opening" ? null : state.actor;
  /** @param {number} round */
  const delay = (round) => `${table.real_die ? 0 : round * ROUND_MS * pace}ms`;
  const columns = table.seats.map(({ colour }, seat) =>
    h(
      "li",
      { "data-colour": colour, class: seat === first ? "first" : null },
      sprite(smurfId(colour)),
      h("b", {}, session.nameOf(seat)),
      wins(table, seat, 1),
      rounds.map((faces, round) => thrown(faces[seat] ?? null, delay(round))),
    ),
  );
  const verdict =
    first === null
      ? t("The highest roll begins. The fly counts nothing.")
      : t("{name} begins!", { name: session.nameOf(first) });
  return h(
    "section",
    { class: "card opening", "--verdict": delay(rounds.length) },
    h("h2", {}, t("Who begins?")),
    h("ul", {}, columns),
    h("p", {}, verdict),
    houseList(table),
  );
}

/**
 * @param {number | null} face
 * @param {string} delay
 */
function thrown(face, delay) {
  if (face === null) return null;
  const label = face ? String(face) : t("Fly");
  const attributes = { class: "thrown", role: "img", "aria-label": label, "--delay": delay };
  return h("span", attributes, sprite(dieId(face)));
}
