// All that a player needs only now and then, and the only way out of the game on a small screen.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { showError } from "../../core/notices.js";
import { button, linkButton, openDialog } from "../../core/widgets.js";
import { href } from "../../transport/addresses.js";
import { download, openDocument } from "../../transport/host.js";
import { whileOpen } from "../live-dialog.js";
import { openPeople } from "../people/dialog.js";
import { openFairness } from "./fairness.js";
import { houseList } from "./house-rules.js";
import { openSettings } from "./settings.js";
import { soundSwitch, speechSwitch } from "./switches.js";

/** @import { Glyph } from "../../core/icons.js" */
/** @import { Log } from "../log.js" */
/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {Log} log
 */
export function openMenu(session, log) {
  const { id } = session.table;
  const tiles = h("div", { class: "tiles" });
  const leave = h(
    "div",
    { class: "leave" },
    linkButton("list", t("My games"), href("/games")),
    linkButton("die", t("New game"), href("/")),
  );
  const dialog = openDialog(t("Menu"), tiles, houseList(session.table), leave);
  const until = whileOpen(dialog);
  /**
   * @param {Glyph} icon
   * @param {string} label
   * @param {() => unknown} action
   */
  const tile = (icon, label, action) =>
    button(icon, label, () => {
      dialog.close();
      Promise.resolve(action()).catch(showError);
    });
  tiles.append(
    soundSwitch(session, "button", until),
    speechSwitch(session, "button", until),
    tile("settings", t("Settings"), () => openSettings(session)),
    tile("invite", t("Who is here"), () => openPeople(session)),
    linkButton("book", t("Rules"), href(`/rules?table=${id}`)),
    tile("clock", t("Moves"), () => log.open()),
    tile("chart", t("Is the die fair?"), () => openFairness(session)),
    tile("download", t("Save as a file"), () => download("GET tables/{id}/export", { id })),
    tile("print", t("Print and play"), () => openDocument("GET tables/{id}/print", { id })),
  );
}
