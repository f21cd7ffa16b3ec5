// The end of a game: a small celebration, with a kind word for everyone.

import { fill, h } from "../../core/dom.js";
import { say, t } from "../../core/i18n.js";
import { smurfId, sprite } from "../../core/icons.js";
import { announce } from "../../core/notices.js";
import { speakNext, speechIsOn } from "../../core/speech.js";
import { button, iconButton, linkButton } from "../../core/widgets.js";
import { href } from "../../transport/addresses.js";
import { ask } from "../../transport/host.js";
import { progress, wins } from "../seats.js";

/** @import { Session } from "../session.js" */

const CONFETTI = 28;
// A finger that is still tapping must not cut the ending short.
const UNTOUCHABLE_MS = 1500;

/**
 * @param {Session} session
 * @param {() => void} dismiss
 */
export function endingCard(session, dismiss) {
  const { table, state } = session;
  const winner = state.position.winner ?? 0;
  const { colour, smurfs } = table.seats[winner];
  const dancers = Array.from({ length: smurfs }, (_, k) => h("span", { "--k": k }, sprite(smurfId(colour))));
  dancers.splice(Math.ceil(smurfs / 2), 0, h("span", { class: "cup" }, sprite("icon-winner")));
  const card = h(
    "section",
    { class: "card ending arriving", "data-colour": colour, tabindex: -1, "data-first": true },
    iconButton("close", t("Show the board"), dismiss),
    h("div", { class: "dancers" }, dancers),
    h("h2", {}, t("{name} wins!", { name: session.nameOf(winner) })),
    everyone(session, winner),
    h(
      "div",
      { class: "row" },
      rematchButton(session),
      linkButton("chart", t("Review"), href(`/t/${table.id}/review`)),
      linkButton("eye", t("Replay"), href(`/t/${table.id}/replay`)),
      linkButton("die", t("New game"), href("/")),
    ),
  );
  setTimeout(() => card.classList.remove("arriving"), UNTOUCHABLE_MS);
  return card;
}

/**
 * The winner first, then the others in their seats' order: there is no last place.
 * @param {Session} session
 * @param {number} winner
 */
function everyone(session, winner) {
  const { table, state } = session;
  const order = [winner, ...[...table.seats.keys()].filter((seat) => seat !== winner)];
  const words = order.map((seat) => h("p", {}, h("b", {}, session.nameOf(seat))));
  // Without an answer, the names stand in for the words.
  ask("GET tables/{id}/ending", { id: table.id }).then(({ seats }) => {
    const told = order.map((seat) => say(seats[seat].says));
    for (const [place, seat] of order.entries()) fill(words[place], sprite(seats[seat].sign), h("span", {}, told[place]));
    if (words[0].isConnected) (speechIsOn() ? speakNext : announce)(told.join(" "));
  }, () => {});
  const rows = order.map((seat, place) => {
    const { colour } = table.seats[seat];
    const who = h("div", { class: "who" }, sprite(smurfId(colour)), progress(table, state.position, seat));
    return h("li", { "data-colour": colour }, who, words[place], wins(table, seat, 2));
  });
  return h("ul", {}, rows);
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
