// The table: puts its parts together, and shows each event on them.

import { BoardView, loadLayouts } from "../board/view.js";
import { playMove } from "../board/walk.js";
import { request } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { playSound } from "../core/sound.js";
import { countTapsOnce } from "../core/taps.js";
import { playAutomatically } from "./turn/automatic.js";
import { Die } from "./turn/die.js";
import { listen } from "./turn/keys.js";
import { Log } from "./log.js";
import { bannerLayer, cardLayer } from "./cards/layer.js";
import { Picker } from "./turn/picker.js";
import { seatChips } from "./seats.js";
import { Session, whenChanged } from "./session.js";
import { tools } from "./menu/tools.js";
import { headline, turnPanel } from "./turn/panel.js";

/**
 * What the table offers to a part that is loaded later.
 * @typedef {object} Slot
 * @property {Session} session
 * @property {HTMLElement} tools A place in the row of round buttons.
 * @property {HTMLElement} panel A strip below the board.
 * @property {(move: string | null) => void} highlight Stresses a legal move until the next state.
 */

/** @param {import("../core/router.js").Visit} visit */
export async function show({ params: [id], signal }) {
  const [snapshot, layouts] = await Promise.all([request(`/api/tables/${id}`), loadLayouts(id)]);
  signal.throwIfAborted();
  const session = new Session(snapshot, signal);
  const view = new BoardView(session.table, layouts);
  const seats = h("ul", { class: "seats", "aria-label": t("Players") });
  const drawBoard = whenChanged(() => view.show(session.state.position));
  const drawSeats = whenChanged(() => {
    const { table, state } = session;
    fill(seats, seatChips(table, state.position, state.actor));
  });
  session.watch(() => {
    const { table, state } = session;
    view.table = table;
    drawBoard(state.position, table.seats.map((seat) => seat.name));
    drawSeats(state.position, state.actor, table.seats, table.remote);
  });

  const die = new Die(session);
  const picker = new Picker(session, view);
  const log = new Log(session);
  /** @type {Slot} */
  const slot = {
    session,
    tools: h("span", { class: "slot-tools" }),
    panel: h("div", { class: "slot-panel" }),
    highlight: (move) => picker.highlight(move),
  };
  session.onJump = () => void log.reload(session.state.turn);
  session.onEvent = async (event, state, pace) => {
    announce(event.says.map(say).join(" "));
    if (event.kind === "move") {
      log.add(event);
      await playMove(view, event, state.position, pace);
      if (state.phase === "over") playSound("win");
    } else if (event.kind === "roll") {
      if (!state.events.some((each) => each.kind === "undo")) await die.tumble(event.roll, pace);
    } else if (event.kind === "undo") {
      playSound("undo");
      void log.reload(event.turn);
    }
  };
  view.stage.addEventListener("click", () => die.beckon());
  playAutomatically(session, picker);
  callPlayer(session);

  const turn = turnPanel(session, die, picker, log.latest);
  void import("../coach/table.js").then(({ mount }) => mount(slot, turn));
  const screen = countTapsOnce(h("div", { class: "table" }));
  screen.append(
    h("h1", { class: "sr-only" }, t("At the table")),
    h("div", { class: "table-board" }, view.element, slot.panel, cardLayer(session, screen), bannerLayer(session)),
    h("div", { class: "table-side" }, tools(session, slot.tools), seats, turn, log.element),
  );
  listen(screen, die, signal);
  return screen;
}

/**
 * Tells a player who cannot see the screen, or looks away, that it is their turn.
 * @param {Session} session
 */
function callPlayer(session) {
  const { title } = document;
  const call = whenChanged(() => {
    const { state, table } = session;
    announce([headline(session), ...new Set(state.blocked.map((way) => say(way.why)))].join(" "));
    if (state.phase === "roll" && table.you.seats.length < table.seats.length) playSound("turn");
  });
  session.watch(() => {
    if (session.mayAct) call(session.state.n);
    document.title = session.isMyTurn && session.table.remote ? `● ${headline(session)}` : title;
  });
}
