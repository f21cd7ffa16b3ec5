// The table: puts its parts together, and shows each event on them.

import { BoardView, loadLayouts } from "../board/view.js";
import { playMove } from "../board/walk.js";
import { fill, h, set } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { showError } from "../core/notices.js";
import { playSound } from "../core/sound.js";
import { countTapsOnce } from "../core/taps.js";
import { currentPlace, replacePlace } from "../transport/addresses.js";
import { ask, Refusal } from "../transport/host.js";
import { keepAwake } from "./awake.js";
import { bannerLayer } from "./cards/banners.js";
import { cardLayer } from "./cards/layer.js";
import { Log } from "./log.js";
import { tools } from "./menu/tools.js";
import { reactionLayer } from "./people/reactions.js";
import { seatChips } from "./seats.js";
import { Session, whenChanged } from "./session.js";
import { Lessons } from "./telling/lessons.js";
import { Narrator } from "./telling/narrator.js";
import { playAutomatically } from "./turn/automatic.js";
import { Die } from "./turn/die.js";
import { listenToKeys } from "./turn/keys.js";
import { turnPanel } from "./turn/panel.js";
import { Picker } from "./turn/picker.js";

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
  const refused = await claimSeat(id);
  const [snapshot, layouts] = await Promise.all([ask("GET tables/{id}", { id }), loadLayouts(id)]);
  signal.throwIfAborted();
  const session = new Session(snapshot, signal);
  const screen = countTapsOnce(h("div", { class: "table live" }));
  const view = boardOf(session, layouts);
  const die = new Die(session);
  const picker = new Picker(session, view);
  const log = new Log(session);
  const lessons = new Lessons(session, view);
  const narrator = new Narrator(session, lessons);
  const turn = turnPanel(session, die, picker, log.latest);
  /** @type {Slot} */
  const slot = {
    session,
    tools: h("span", { class: "slot-tools" }),
    panel: h("div", { class: "slot-panel" }),
    highlight: (move) => picker.highlight(move),
  };

  session.onJump = () => void log.reload(session.state.turn);
  session.onEvent = async (event, state, pace) => {
    narrator.tell(event);
    if (event.kind === "move") {
      log.add(event);
      await playMove(view, event, state.position, pace);
      if (state.phase === "over") playSound("win");
    } else if (event.kind === "roll") {
      if (!state.events.some((each) => each.kind === "undo")) await die.tumble(event.roll, pace);
    } else if (event.kind === "undo" || event.kind === "unroll") {
      playSound("undo");
      void log.reload(state.turn);
    }
  };
  session.watch(() => {
    const { mayAct, state, table } = session;
    set(screen, { "data-lesson": lessons.topic, "data-choosing": mayAct && state.phase === "move", "data-remote": table.remote });
  });
  view.stage.addEventListener("click", () => die.beckon());
  playAutomatically(session, die, picker);
  keepAwake(session);
  listenToKeys(screen, die, turn.focus, signal);
  inviteCoach(slot, turn.element);

  // In one column, so that none of them covers another.
  const layers = [bannerLayer(session), h("div", { class: "toasts" }), reactionLayer(session), lessons.element, cardLayer(session, screen)];
  const top = h("div", { class: "table-top" }, seatsOf(session), tools(session, log, slot.tools));
  screen.append(
    h("h1", { class: "sr-only" }, t("At the table")),
    h("div", { class: "table-board" }, view.element, slot.panel, h("div", { class: "layers" }, layers)),
    h("div", { class: "table-side" }, top, turn.element, log.element),
  );
  // So that the first hint does not wait. If this fails, it only takes longer.
  if (session.table.hints) ask("GET tables/{id}/coach", { id }).catch(() => {});
  if (refused) requestAnimationFrame(() => showError(refused));
  return screen;
}

/**
 * The coach is loaded after the table. If the connection fails meanwhile, it comes when that is back.
 * @param {Slot} slot
 * @param {HTMLElement} turn
 */
function inviteCoach(slot, turn) {
  let invited = false;
  slot.session.watch(() => {
    if (invited || slot.session.link === "lost") return;
    invited = true;
    import("../coach/table.js").then(({ mount }) => mount(slot, turn)).catch(() => (invited = false));
  });
}

/**
 * A link that carries a seat has its key after the `#`, which browsers keep out of requests.
 * @param {string} id
 * @returns The refusal of a key that does not fit.
 */
async function claimSeat(id) {
  const { hash, pathname } = currentPlace();
  const key = new URLSearchParams(hash.slice(1)).get("key");
  if (!key) return null;
  try {
    await ask("POST tables/{id}/claim", { id }, { key });
  } catch (error) {
    if (error instanceof Refusal && error.code === "forbidden") return error;
    throw error;
  }
  replacePlace(pathname);
  return null;
}

/**
 * @param {Session} session
 * @param {import("../protocol.js").Layouts} layouts
 */
function boardOf(session, layouts) {
  const view = new BoardView(session.table, layouts);
  const draw = whenChanged(() => view.show(session.state.position));
  session.watch(() => {
    view.table = session.table;
    draw(session.state.position, session.table.seats.map((seat) => seat.name));
  });
  return view;
}

/** @param {Session} session */
function seatsOf(session) {
  const element = h("ul", { class: "seats", "aria-label": t("Players"), "data-many": session.table.seats.length > 2 });
  const draw = whenChanged(() => fill(element, seatChips(session.table, session.state.position, session.state.actor)));
  session.watch(() => draw(session.state.position, session.state.actor, session.table.seats, session.table.remote));
  return element;
}
