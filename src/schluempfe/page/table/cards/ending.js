// The end of a game.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { smurfId, sprite } from "../../core/icons.js";
import { button, iconButton, linkButton } from "../../core/widgets.js";
import { href } from "../../transport/addresses.js";
import { homeCount, progress } from "../seats.js";

/** @import { Session } from "../session.js" */

const CONFETTI = 28;

/**
 * @param {Session} session
 * @param {() => void} dismiss
 */
export function endingCard(session, dismiss) {
  const { table, state } = session;
  const winner = state.position.winner ?? 0;
  const { colour } = table.seats[winner];
  const others = [...table.seats.keys()]
    .filter((seat) => seat !== winner)
    .sort((a, b) => homeCount(state.position, b) - homeCount(state.position, a))
    .map((seat) => {
      const emblem = sprite(`emblem-${table.seats[seat].colour}`);
      return h("li", {}, emblem, h("b", {}, session.nameOf(seat)), progress(state.position, seat));
    });
  const dancers = [0, 1, 2, 3].map((k) => h("span", { "--k": k }, sprite(smurfId(colour))));
  dancers.splice(2, 0, h("span", { class: "cup" }, sprite("icon-winner")));
  return h(
    "section",
    { class: "card ending", "data-colour": colour, tabindex: -1, "data-first": true },
    iconButton("close", t("Show the board"), dismiss),
    h("div", { class: "dancers" }, dancers),
    h("h2", {}, t("{name} wins!", { name: session.nameOf(winner) })),
    h("p", {}, t("All four Smurfs are home after {turns} turns.", { turns: state.turn })),
    h("ul", {}, others),
    h(
      "div",
      { class: "row" },
      rematchButton(session),
      linkButton("chart", t("Review"), href(`/t/${table.id}/review`)),
      linkButton("play", t("Replay"), href(`/t/${table.id}/replay`)),
      linkButton("die", t("New game"), href("/")),
    ),
  );
}

/** @param {Session} session */
export function rematchButton(session) {
  const { rematch, you } = session.table;
  const look = { class: "button primary" };
  if (rematch) return linkButton("again", t("To the rematch"), href(rematch), look);
  return you.player && button("again", t("Play again"), () => session.send({ type: "rematch" }), look);
}

export function confetti() {
  const colours = ["red", "yellow", "green", "purple"];
  const scraps = Array.from({ length: CONFETTI }, (_, index) =>
    h("i", { "data-colour": colours[index % 4], "--x": index / CONFETTI, "--luck": Math.random() }),
  );
  return h("div", { class: "confetti" }, scraps);
}
