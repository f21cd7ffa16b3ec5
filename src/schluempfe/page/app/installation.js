// Offers to put the app on the Home Screen. iOS has no such offer, so there we show the steps.

import { h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { glyph, sprite } from "../core/icons.js";
import { openDialog } from "../core/widgets.js";

const SHARE = "M12 15V3M8 7l4-4 4 4M8 10H5v11h14V10h-3";
const ADD = "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3M12 8v8M8 12h8";

export function offerInstallation() {
  /** @type {() => unknown} */
  let install = showSteps;
  const label = t("Install");
  const attributes = { type: "button", class: "install", title: label, "aria-label": label };
  const offer = h("button", { ...attributes, onclick: () => install() }, glyph("download"), h("span", {}, label));
  // Only Apple's browsers know `standalone`, and a Mac has no touch screen.
  offer.hidden = !(Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0);
  document.querySelector(".masthead nav")?.before(offer);

  // optional: only Chrome and its kin have these two events.
  addEventListener("beforeinstallprompt", (/** @type {any} */ event) => {
    event.preventDefault();
    offer.hidden = false;
    install = () => {
      offer.hidden = true;
      return event.prompt();
    };
  });
  addEventListener("appinstalled", () => (offer.hidden = true)); // optional: as above
}

function showSteps() {
  const browser = [h("i", {}, "•••"), h("i", { class: "address" }), h("b", {}, drawn(SHARE))];
  const menu = h("b", { class: "entry" }, t("Add to Home Screen"), drawn(ADD));
  const homeScreen = [h("i", { class: "tile" }), h("b", { class: "tile" }, sprite("logo-mark")), h("i", { class: "tile" })];
  openDialog(
    t("Put the game on the Home Screen"),
    h(
      "ol",
      { class: "install-steps" },
      step(browser, t("Tap Share. It may be behind the three dots.")),
      step([menu], t("Scroll down, tap “Add to Home Screen”, and confirm.")),
      step(homeScreen, t("Open the game from there once while you have internet.")),
    ),
    h("p", { class: "note" }, t("Games from this tab do not come along by themselves. Save a backup under My games, and restore it there.")),
  );
}

/**
 * @param {Node[]} picture
 * @param {string} text
 */
function step(picture, text) {
  return h("li", {}, h("div", { "aria-hidden": true }, picture), h("p", {}, text));
}

/** @param {string} d */
function drawn(d) {
  return svg("svg", { class: "glyph", viewBox: "0 0 24 24" }, svg("path", { d }));
}
