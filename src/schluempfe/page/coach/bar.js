// Everyone's chance to win, as a bar. It is off until this browser's player asks for it.

import { fill, h, set } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";
import { recall, remember } from "../core/prefs.js";
import { toggle } from "../core/widgets.js";
import { ask } from "../transport/host.js";
import { gettingReady, NOTICEABLE_MS, percent } from "./words.js";

/** @import { Chances } from "../protocol.js" */

const isOn = () => recall("chances", false);

/** @param {import("../table/session.js").Session} session */
export function chancesSwitch(session) {
  const change = (/** @type {boolean} */ on) => {
    remember("chances", on);
    session.changed();
  };
  return toggle(t("Show winning chances"), isOn(), change, t("As a bar, at tables that allow hints."));
}

/** @param {import("../table/screen.js").Slot} slot */
export function chanceBar({ session, panel }) {
  const shares = session.table.seats.map(() => h("span"));
  const note = h("small");
  // The numbers have a row of their own, because a small share has no room for one.
  const numbers = h("div", { class: "numbers" });
  const bar = h("div", { class: "coach-bar", role: "img" }, numbers, h("div", { class: "shares" }, shares), note);
  /** The position last asked about. A failed request is not repeated before the next one. */
  let asked = "";
  let busy = false;

  async function refresh() {
    const { table, state } = session;
    if (!isOn() || !table.hints || session.signal.aborted) {
      asked = "";
      return bar.remove();
    }
    if (!bar.parentNode) {
      tell("");
      panel.append(bar);
    }
    if (busy || asked === state.position.text || session.link !== "open") return;
    [busy, asked] = [true, state.position.text];
    const timer = setTimeout(() => tell(gettingReady()), NOTICEABLE_MS);
    /** @type {Chances | null} */
    const answer = await ask("GET tables/{id}/chances", { id: table.id, turn: state.turn }).catch(() => null);
    clearTimeout(timer);
    busy = false;
    if (answer?.position === asked) draw(answer);
    else if (asked === session.state.position.text) tell(t("No chances to show right now."));
    await refresh();
  }

  /** @param {string} text In place of the chances. */
  function tell(text) {
    set(bar, { "data-position": "", "aria-label": text || t("Chance to win") });
    fill(note, text);
  }

  /** @param {Chances} answer */
  function draw({ position, chances }) {
    const colours = session.table.seats.map((seat) => seat.colour);
    shares.forEach((share, seat) => set(share, { "data-colour": colours[seat], "--share": chances[seat] }));
    fill(numbers, colours.map((colour, seat) => h("b", {}, sprite(`emblem-${colour}`), percent(chances[seat]))));
    const each = chances.map((chance, seat) => `${session.nameOf(seat)} ${percent(chance)}`);
    const label = `${t("Chance to win")}: ${each.join(", ")}`;
    set(bar, { "data-position": position, title: label, "aria-label": label });
  }

  session.watch(refresh);
}
