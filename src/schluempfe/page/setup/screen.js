// Setting up a game, in one screen. It waits for the offer alone: in the app, all other answers
// come only when the engine has loaded, and they fill places that are kept free for them.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { glyph, smurfId, sprite } from "../core/icons.js";
import { showError } from "../core/notices.js";
import { navigate } from "../core/router.js";
import { countTapsOnce } from "../core/taps.js";
import { linkButton } from "../core/widgets.js";
import { href, replacePlace } from "../transport/addresses.js";
import { ask } from "../transport/host.js";
import { lastSeenBoards, OwnBoards } from "../workshop/keeping/own.js";
import { boardChooser } from "./boards.js";
import { coachPreparer } from "./coach.js";
import { extras } from "./extras.js";
import { lengthChooser } from "./length.js";
import { chosenBoard, recallPlan, rememberPlan, tableRequest } from "./plan.js";
import { seatEditor } from "./seats.js";

/** @import { Offer } from "./plan.js" */

// What only adds to the screen may fail in silence. Starting the game says what is wrong.
const unimportant = () => {};

/** @param {import("../core/router.js").Visit} visit */
export async function show({ query, signal }) {
  const answer = await ask("GET setup", {});
  signal.throwIfAborted();
  /** @type {Offer} */
  const offer = { ...answer, boards: [...answer.boards, ...lastSeenBoards()] };
  const plan = recallPlan(offer);
  if (query.has("board")) {
    plan.board = query.get("board") ?? "";
    rememberPlan(plan);
    replacePlace("/");
  }

  const boards = boardChooser(offer, plan, changed, signal);
  const [length, more] = [lengthChooser(offer, plan, changed), extras(offer, plan, changed)];
  const prepareCoach = coachPreparer(offer, plan, signal);

  function draw() {
    for (const part of [boards, length, more]) part.draw();
    void boards.estimate();
    void prepareCoach();
  }

  function changed() {
    rememberPlan(plan);
    draw();
  }

  async function loadOwnBoards() {
    const own = new OwnBoards();
    await own.refresh();
    offer.boards = [...answer.boards, ...own.all];
    if (!signal.aborted) draw();
  }

  async function begin() {
    rememberPlan(plan);
    if (!chosenBoard(offer, plan).board) await loadOwnBoards();
    const { url } = await ask("POST tables", {}, tableRequest(plan, chosenBoard(offer, plan)));
    if (!signal.aborted) await navigate(url);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    await begin().catch(showError);
    start.disabled = false;
  }

  const start = countTapsOnce(h("button", { class: "button primary big" }, glyph("play"), t("Let's play!")));
  const header = hero();
  loadOwnBoards().catch(unimportant);
  draw();
  return h(
    "form",
    { class: "page setup", onsubmit },
    header,
    h("section", { class: "card stack" }, h("h2", {}, t("Who plays?")), seatEditor(offer, plan, changed)),
    h("section", { class: "card stack" }, length.element, boards.element, more.element),
    h("div", { class: "start" }, start),
  );
}

function hero() {
  const chase = ["fly-piece", smurfId("purple", true), smurfId("yellow"), smurfId("red"), "mushroom-house"];
  const greeting = h("div", { class: "greeting" }, h("p", {}, t("Bring your Smurfs home, and watch out for the fly!")));
  ask("GET games", {}).then(({ games: [last] }) => {
    if (!last || last.winner !== null || last.damaged) return;
    greeting.classList.add("resuming");
    greeting.append(linkButton("arrow", t("Continue the last game"), href(last.url)));
  }, unimportant);
  return h(
    "header",
    { class: "hero" },
    h("div", { class: "chase" }, chase.map((id) => sprite(id))),
    h("div", {}, h("h1", {}, t("The Black Smurfs")), greeting),
  );
}
