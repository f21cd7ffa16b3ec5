// Tells what happens and whose turn it is: by voice, to screen readers, by a sound and in the title.
// A sentence goes either to the voice or to the screen reader, never to both.

import { say } from "../../core/i18n.js";
import { announce } from "../../core/notices.js";
import { playSound } from "../../core/sound.js";
import { hush, speak, speakNext, speechIsOn } from "../../core/speech.js";
import { whenChanged } from "../session.js";
import { headline } from "../turn/headline.js";

/** @import { Happening } from "../../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Lessons } from "./lessons.js" */

export class Narrator {
  #session;
  #lessons;
  /** The voice was last given news, which a call does not cut short. */
  #atNews = false;

  /**
   * @param {Session} session
   * @param {Lessons} lessons
   */
  constructor(session, lessons) {
    this.#session = session;
    this.#lessons = lessons;
    const { title } = document;
    const call = whenChanged(() => this.#call());
    session.watch(() => {
      const { state, table, mayAct, isMyTurn, playing, link } = session;
      if (mayAct || (!isMyTurn && !playing && !table.waiting && link === "open")) call(state.n, mayAct);
      document.title = isMyTurn && table.remote ? `● ${headline(session)}` : title;
    });
    session.signal.addEventListener("abort", hush);
  }

  /** @param {Happening} event */
  tell(event) {
    const lines = event.says.map(say);
    const aloud = speechIsOn() && !document.hidden;
    const news = aloud ? lines.splice(this.#routine(event)) : [];
    if (lines.length) announce(lines.join(" "));
    if (!news.length) return speakNext("");
    speak(news.join(" "));
    this.#atNews = true;
  }

  /**
   * How many of an event's first sentences tell only what anyone sees on the board.
   * @param {Happening} event
   */
  #routine(event) {
    if (event.kind === "roll" || event.kind === "face") return event.says.length;
    if (event.kind !== "move") return 0;
    // A player on this screen has just been told why.
    if (event.route === "pass") return Number(this.#session.table.you.seats.includes(event.seat));
    return Number(event.route === "walk" && !event.home);
  }

  #call() {
    const session = this.#session;
    const { state, table, mayAct } = session;
    const rolls = state.phase === "roll" || state.phase === "opening";
    if (!mayAct) {
      // The computer is through before its turn could be called.
      const seat = table.seats[state.actor ?? 0];
      if (rolls && speechIsOn() && !seat.bot && !seat.stand_in) this.#say(headline(session));
      return;
    }
    if (state.phase === "roll" && table.you.seats.length < table.seats.length) playSound("turn");
    const lesson = this.#lessons.text;
    const reasons = [...new Set(state.blocked.map((way) => say(way.why)))];
    const lines = [headline(session), ...reasons, lesson].filter(Boolean);
    if (!speechIsOn()) return announce(lines.join(" "));
    const stuck = state.moves[0]?.route === "pass";
    const plain = !rolls && !stuck && !state.moves.some((move) => move.fly || move.way);
    const aloud = [!plain && lines[0], stuck && !lesson && reasons[0], lesson].filter(Boolean);
    const rest = lines.filter((line) => !aloud.includes(line));
    if (rest.length) announce(rest.join(" "));
    if (aloud.length) this.#say(aloud.join(" "));
  }

  /** @param {string} text */
  #say(text) {
    (this.#atNews ? speakNext : speak)(text);
    this.#atNews = false;
  }
}
