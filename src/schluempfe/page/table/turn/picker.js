// Choosing a move on the board: tap a Smurf, or the field where it should go.

import { say } from "../../core/i18n.js";
import { animate } from "../../core/motion.js";
import { toast } from "../../core/notices.js";
import { playSound } from "../../core/sound.js";
import { speak, speechIsOn } from "../../core/speech.js";
import { whenChanged } from "../session.js";

/** @import { BoardView } from "../../board/view.js" */
/** @import { Offer, Way } from "../../protocol.js" */
/** @import { Session } from "../session.js" */

/** @param {Way} way */
const endsOf = (way) => [way.origin, way.target];

export class Picker {
  #session;
  #view;
  /** @type {Offer[] | null} What is left after a tap that could mean several moves. */
  #narrowed = null;
  /** @type {Offer[] | null} What the pointer or the focus is on. */
  #previewed = null;
  /** @type {Offer | undefined} */
  #best;
  #redraw = whenChanged(() => this.#draw());

  /**
   * @param {Session} session
   * @param {BoardView} view
   */
  constructor(session, view) {
    this.#session = session;
    this.#view = view;
    view.stage.addEventListener("click", (event) => this.#tap(event));
    view.stage.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") this.#hover(event);
    });
    view.stage.addEventListener("pointerleave", () => this.preview(null));
    const forget = whenChanged(() => {
      this.#narrowed = this.#previewed = null;
      this.#best = undefined;
    });
    session.watch(() => {
      forget(session.state.n);
      this.#update();
    });
  }

  /** @param {Offer} move */
  play(move) {
    if (!this.#session.mayAct) return;
    this.#narrowed = [move];
    this.#session.act({ type: "move", move: move.move });
  }

  /** @param {Offer[] | null} moves */
  preview(moves) {
    this.#previewed = moves;
    this.#update();
  }

  /** @param {string | null} move */
  highlight(move) {
    this.#best = this.#session.state.moves.find((each) => each.move === move);
    this.#update();
  }

  get #open() {
    return this.#session.state.moves.filter((move) => move.route !== "pass");
  }

  /**
   * The moves that a pointer means. A Smurf that can move goes before another's target.
   * @param {MouseEvent} event
   */
  #meant(event) {
    const fields = [...this.#open.flatMap(endsOf), ...this.#session.state.blocked.flatMap(endsOf)];
    const field = this.#view.fieldAt(event, fields);
    /** @param {Offer[]} moves */
    const touching = (moves) => moves.filter((move) => endsOf(move).includes(field));
    const chosen = touching(this.#narrowed ?? []);
    const moves = chosen.length ? chosen : touching(this.#open);
    const leaving = moves.filter((move) => move.origin === field);
    return { field, sure: moves.length === 1, moves: leaving.length ? leaving : moves };
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    if (!this.#session.mayAct) return;
    const { field, sure, moves } = this.#meant(event);
    if (sure) return this.play(moves[0]);
    this.#narrowed = moves.length ? moves : null;
    if (moves.length) playSound("step");
    else this.#explain(field);
    this.preview(null);
  }

  /** @param {MouseEvent} event */
  #hover(event) {
    const moves = this.#session.mayAct ? this.#meant(event).moves : [];
    this.#view.stage.classList.toggle("pointing", moves.length > 0);
    this.preview(moves.length ? moves : null);
  }

  /** @param {number} field */
  #explain(field) {
    const { blocked, actor } = this.#session.state;
    const way = blocked.find((each) => endsOf(each).includes(field));
    const piece = way && this.#view.figureAt(way.origin, way.fly ? null : actor);
    if (!way || !piece) return;
    playSound("blocked");
    if (speechIsOn()) speak(say(way.why));
    toast(say(way.why), speechIsOn());
    void animate(piece.token, { translate: ["0", "-14%", "14%", "-8%", "0"] }, 350);
  }

  #update() {
    const { state, playing, table } = this.#session;
    const showing = [this.#previewed, this.#narrowed, this.#best];
    this.#redraw(state.n, playing, table.seats, showing);
  }

  #draw() {
    const { state, table, playing } = this.#session;
    if (playing) return;
    const last = state.events.at(-1);
    if (last?.kind === "move") return this.#view.mark({ seat: last.seat, trace: last });
    const seat = state.actor ?? 0;
    const open = this.#open;
    // A bot moves before anyone could take in its choices.
    const byBot = table.seats[seat].bot || table.seats[seat].stand_in;
    const hinted = this.#best && [this.#best];
    const few = open.length ? (this.#previewed ?? this.#narrowed ?? hinted ?? (byBot ? [] : null)) : null;
    const blocked = few ? [] : state.blocked;
    this.#view.mark({ seat, moves: few ?? open, blocked, best: this.#best });
  }
}
