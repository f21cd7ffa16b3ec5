// The visitor's games: continue, replay, export, import, delete.

import { fill, h } from "../core/dom.js";
import { language, say, t, tn } from "../core/i18n.js";
import { smurfId, sprite } from "../core/icons.js";
import { announce, showError, toast } from "../core/notices.js";
import { newGameLink } from "../core/router.js";
import { button, confirmLoss, iconButton, linkButton } from "../core/widgets.js";
import { href } from "../transport/addresses.js";
import { ask, download } from "../transport/host.js";
import { backupPanel } from "./backup.js";
import { familyTable } from "./family.js";

/** @import { Listed } from "../protocol.js" */

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export async function show() {
  const list = h("div", { class: "stack" });
  const aside = h("div");
  const problem = h("div", { role: "alert" });
  const heading = h("h1", { tabindex: -1 }, t("My games"));

  /** @param {Listed[]} [earlier] */
  async function load(earlier = []) {
    const [page, { family }] = await Promise.all([ask("GET games", { offset: earlier.length }), ask("GET family", {})]);
    const games = [...earlier, ...page.games];
    const more = () => load(games).catch(showError);
    const items = games.map((game) => item(game, () => remove(game).catch(showError)));
    fill(aside, familyTable(family));
    fill(
      list,
      games.length ? h("ul", { class: "games" }, items) : nothingYet(),
      page.more && button("plus", t("Show older games"), more, { "data-key": "more" }),
    );
  }

  /** @param {Listed} game */
  async function remove(game) {
    const text = t("The game disappears from your list. This cannot be taken back.");
    if (!(await confirmLoss(t("Delete this game?"), text, t("Delete")))) return;
    await ask("DELETE tables/{id}", { id: game.id });
    await load();
    announce(t("The game is deleted."));
    heading.focus({ preventScroll: true });
  }

  const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    fill(problem);
    try {
      await ask("POST games", {}, file);
      await load();
      toast(t("The game is on your list now."));
    } catch (error) {
      const failed = t("{file} could not be opened as a saved game.", { file: file.name });
      fill(problem, h("p", { class: "error" }, h("b", {}, failed), " ", /** @type {Error} */ (error).message));
    }
    chooser.value = "";
  });

  await load();
  const upload = button("upload", t("Open a saved game"), () => chooser.click());
  const backup = backupPanel(() => load().catch(showError));
  // It stands below the list, which can be long.
  const toBackup = button("download", t("Backup"), () => backup.querySelector("button")?.focus());
  const header = h("header", { class: "row spread" }, heading, h("div", { class: "row files" }, upload, toBackup), chooser);
  return h("div", { class: "page" }, header, problem, h("div", { class: "games-and-family" }, aside, list), backup);
}

function nothingYet() {
  return h(
    "section",
    { class: "card signpost" },
    sprite("mushroom-house"),
    h("h2", {}, t("No games yet")),
    h("p", {}, t("Every game you play is kept here by itself, move by move.")),
    newGameLink(),
  );
}

/**
 * @param {Listed} game
 * @param {() => unknown} remove
 */
function item(game, remove) {
  const players = game.players.map(({ name, colour }, seat) =>
    h(
      "span",
      { "data-colour": colour },
      sprite(seat === game.winner ? "icon-winner" : smurfId(colour ?? "red")),
      h("b", {}, say(name)),
    ),
  );
  const facts = [say(game.board), tn("1 turn", "{count} turns", game.turns), dates.format(1000 * game.updated)];
  const save = () => download("GET tables/{id}/export", { id: game.id }).catch(showError);
  const actions = !game.damaged && [
    game.winner === null
      ? linkButton("arrow", t("Continue"), href(game.url), { class: "button primary" })
      : linkButton("chart", t("Review"), href(`/t/${game.id}/review`)),
    linkButton("play", t("Replay"), href(`/t/${game.id}/replay`)),
    iconButton("download", t("Save as a file"), save),
  ];
  return h(
    "li",
    { class: "card" },
    h(
      "div",
      {},
      h("div", { class: "players" }, players),
      h("p", {}, h("b", {}, outcome(game)), " ", h("small", {}, facts.join(" · "))),
    ),
    h("div", { class: "row" }, actions, iconButton("trash", t("Delete"), remove)),
  );
}

/** @param {Listed} game */
function outcome({ damaged, winner, players }) {
  if (damaged) return t("This game is damaged and cannot be opened.");
  return winner === null ? t("Not finished.") : t("{name} won.", { name: players[winner].name });
}
