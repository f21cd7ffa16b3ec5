// The board's picture with a button on each field, and a fault's explanation on its field.

import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { STRETCHES, TOOLS } from "./words.js";

/** @import { Picture } from "../protocol.js" */
/** @import { Editing } from "./editing.js" */
/** @import { Stretch } from "./words.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -999, End: 999 };

/** @param {string} markup */
export function svgAddress(markup) {
  return `data:image/svg+xml,${encodeURIComponent(markup)}`;
}

/**
 * @param {Editing} editing
 * @param {(place: string, field: number) => void} ontap
 */
export function boardCanvas(editing, ontap) {
  const image = h("img", { alt: "", draggable: "false" });
  const label = t("The fields. Arrow keys go from field to field, and Enter marks one.");
  const layer = h("div", { role: "toolbar", "aria-label": label, onkeydown });
  const bubble = h("p", { class: "bubble", "aria-hidden": true, hidden: true });
  const element = h("div", { class: "canvas" }, image, layer, bubble);
  new ResizeObserver(([{ contentRect }]) => element.style.setProperty("--canvas", `${contentRect.width}px`)).observe(element);
  /** @type {Picture | null} */
  let picture = null;
  /** @type {HTMLButtonElement[]} The buttons stay while the board changes, so no tap is lost. */
  const spots = [];
  let current = 1;
  /** @type {Stretch | null} */
  let counted = null;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!(event.key in STEPS) || event.altKey) return;
    event.preventDefault();
    spots[Math.min(Math.max(current + STEPS[event.key], 1), spots.length) - 1].focus();
  }

  /** @param {number} field */
  function newSpot(field) {
    const onclick = () => {
      if (!picture) return;
      spots[field - 1].classList.add("pending"); // the new picture takes a moment
      ontap(picture.places[field], field);
    };
    const onfocus = () => {
      current = field;
      describe();
    };
    return h("button", { type: "button", class: "spot", "data-field": field, onclick, onfocus });
  }

  /**
   * @param {HTMLElement} thing
   * @param {Picture} shown
   * @param {number} field
   */
  function put(thing, { layout }, field) {
    const [x, y] = layout.fields[field].map((value, axis) => value / layout.viewBox[2 + axis]);
    thing.style.setProperty("--x", String(x));
    thing.style.setProperty("--y", String(y));
    return y;
  }

  function describe() {
    const { marks, fly } = editing.draft;
    const fault = editing.preview?.fault;
    spots.forEach((spot, index) => {
      const [field, place] = [index + 1, picture?.places[index + 1] ?? ""];
      const [stretch, count] = /** @type {[Stretch, string]} */ (place.split(" "));
      const words = [
        t("Field {field}", { field }),
        `${STRETCHES[stretch].title} ${count}`,
        TOOLS[marks[place]],
        fly === place && TOOLS.fly,
        fault?.field === field && say(fault.text),
      ];
      spot.title = words.filter(Boolean).join(", ");
      spot.setAttribute("aria-label", spot.title);
      spot.tabIndex = field === Math.min(current, spots.length) ? 0 : -1;
      spot.classList.toggle("faulty", fault?.field === field);
      spot.classList.toggle("counted", stretch === counted);
      Object.assign(spot.dataset, { stretch, count });
    });
  }

  /** @param {Picture} shown */
  function draw(shown) {
    if (shown.svg !== picture?.svg) image.src = svgAddress(shown.svg);
    picture = shown;
    const size = Object.keys(shown.places).length;
    for (const spare of spots.splice(size)) spare.remove();
    while (spots.length < size) spots.push(layer.appendChild(newSpot(spots.length + 1)));
    spots.forEach((spot, index) => put(spot, shown, index + 1));
    element.style.setProperty("--spot", String((2.2 * shown.layout.radius) / shown.layout.viewBox[2]));
  }

  function explain() {
    const fault = editing.preview?.fault;
    const field = fault?.field ?? null;
    bubble.hidden = field === null;
    if (!fault || field === null || !picture) return;
    const y = put(bubble, picture, field);
    // The cause lies on the next fields, so the bubble keeps off them where there is room.
    const { fields } = picture.layout;
    const downhill = (fields[field + 2] ?? fields[1])[1] >= fields[field][1];
    bubble.dataset.side = y > 0.75 || (y > 0.25 && downhill) ? "above" : "below";
    fill(bubble, say(fault.text));
  }

  editing.on("draft", () => element.setAttribute("aria-busy", "true"));
  editing.on("verdict", () => {
    element.setAttribute("aria-busy", String(editing.checking));
    if (!editing.checking) for (const spot of spots) spot.classList.remove("pending");
    const latest = editing.preview?.picture;
    if (latest) draw(latest);
    element.classList.toggle("stale", !latest || Boolean(editing.failure));
    describe();
    explain();
  });

  /** @param {Stretch | null} stretch The stretch whose fields show their count. */
  function count(stretch) {
    counted = stretch;
    describe();
  }

  return { element, count };
}
