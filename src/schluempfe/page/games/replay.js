// A game again, step by step.

import { BoardView, loadLayouts } from "../board/view.js";
import { playMove } from "../board/walk.js";
import { fill, h, set } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { glyph } from "../core/icons.js";
import { pause } from "../core/motion.js";
import { showError } from "../core/notices.js";
import { loadStyle } from "../core/router.js";
import { iconButton } from "../core/widgets.js";
import { telling } from "../table/log.js";
import { seatChips } from "../table/seats.js";
import { href } from "../transport/addresses.js";
import { ask } from "../transport/host.js";
import { playOnButton } from "./branch.js";
import { GameHistory } from "./history.js";

const BETWEEN_TURNS_MS = 600;

/** @param {import("../core/router.js").Visit} visit */
export async function show({ params: [id], query, signal }) {
  const [{ table, state }, layouts] = await Promise.all([ask("GET tables/{id}", { id }), loadLayouts(id), loadStyle("games/replay.css")]);
  const total = state.turn;
  const turns = new GameHistory(id);
  const view = new BoardView(table, layouts);
  const seats = h("ul", { class: "seats", "aria-label": t("Players") });
  const counter = h("h1");
  const story = h("p", { class: "told", "aria-live": "polite" });
  const slider = h("input", { type: "range", min: 0, max: total, "aria-label": t("Turn") });
  const auto = iconButton("play", t("Play by itself"), () => run(!running), { "aria-pressed": false });
  let wanted = Math.max(0, Math.min(total, Math.trunc(Number(query.get("turn"))) || 0));
  let shown = -1;
  let running = false;
  let busy = false;
  const playOn = playOnButton(id, () => shown);

  /** Shows turns until the wanted one is on the board. A single step forward is walked. */
  async function catchUp() {
    while (shown !== wanted && !signal.aborted) {
      const played = wanted;
      const { position, turn } = await turns.after(played);
      fill(counter, t("Turn {turn} of {total}", { turn: played, total }));
      fill(story, turn ? telling(table, turn) : t("The game begins here."));
      if (turn && played === shown + 1 && shown >= 0) await playMove(view, turn, position, 0.8);
      else view.show(position);
      view.mark({ seat: turn?.seat, trace: turn });
      fill(seats, seatChips(table, position, turn?.seat ?? null, false));
      shown = played;
      playOn.disabled = position.winner !== null;
      if (running) await pause(BETWEEN_TURNS_MS);
      if (running && wanted < total) slider.value = String(++wanted);
    }
  }

  /** @param {number} played */
  async function go(played, keepRunning = false) {
    wanted = Math.max(0, Math.min(total, played));
    slider.value = String(wanted);
    setRunning(keepRunning);
    if (busy) return;
    busy = true;
    await catchUp().catch(showError);
    busy = false;
    setRunning(false);
  }

  /** @param {boolean} on */
  function setRunning(on) {
    if (running === on) return;
    running = on;
    set(auto, { "aria-pressed": on });
    fill(auto, glyph(on ? "pause" : "play"));
  }

  /** @param {boolean} on */
  function run(on) {
    return on ? go(wanted < total ? wanted + 1 : 0, true) : go(wanted);
  }

  /** @param {KeyboardEvent} event */
  function press({ key, target, altKey }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && target !== slider && !altKey) void go(wanted + step);
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber));
  document.addEventListener("keydown", press, { signal });
  await go(wanted);
  const steps = [
    iconButton("first", t("To the beginning"), () => go(0)),
    iconButton("back", t("One turn back"), () => go(wanted - 1)),
    auto,
    iconButton("next", t("One turn on"), () => go(wanted + 1)),
    iconButton("last", t("To the end"), () => go(total)),
  ];
  const controls = h("section", { class: "card replay" }, counter, slider, h("div", { class: "steps" }, steps), story);
  /** @type {(icon: import("../core/icons.js").Glyph, label: string, place: string) => Node} */
  const link = (icon, label, place) => h("a", { class: "button round", href: href(place), title: label, "aria-label": label }, glyph(icon));
  const coached = table.hints || state.phase === "over";
  const links = [playOn, coached && link("chart", t("Review"), `/t/${id}/review`), link("arrow", t("To the table"), `/t/${id}`)];
  return h("div", { class: "replaying" }, seats, view.element, controls, h("div", { class: "replay-links" }, links));
}
