// Links that lead another device to this table, and how to make the table reachable.

import { fill, h } from "../../core/dom.js";
import { say, t } from "../../core/i18n.js";
import { announce, showError } from "../../core/notices.js";
import { button } from "../../core/widgets.js";
import { hasGuests, servedInvitations } from "../../far/invitations.js";
import { whatRelaysSee } from "../../far/outage.js";
import { pictureAt } from "../../transport/host.js";

/** @import { Advice, Link, Table } from "../../protocol.js" */

/**
 * The link with its QR code. If no other device could open it, what to do about that.
 * @param {Link & {key?: string}} link
 * @param {Table} table
 * @param {string} text What the link is for.
 */
export function invitation({ url, qr, reach, key }, table, text) {
  const { help } = table.invite;
  if (reach === "relay") return throughRelays(table, text, key);
  if (!url || !qr) {
    // The first piece of advice opens the game to the home network; the rest is for the tunnel.
    const [nearby, ...far] = help;
    const problem = h("p", { class: "note" }, t("Other devices cannot reach this game yet."));
    return h("div", { class: "invitation stack" }, problem, step(nearby), farAway(far));
  }
  return h("div", { class: "invitation stack with-code" }, offer({ url, qr }, text), farAway(help));
}

/**
 * At a table that is all on this screen, no relay is contacted before someone asks for a link.
 * @param {Table} table
 * @param {string} text
 * @param {string} [key]
 */
function throughRelays(table, text, key) {
  const element = h("div", { class: "invitation stack" });
  const note = h("small", {}, whatRelaysSee());
  async function make() {
    const { linkTo } = await import("../../far/sharing.js");
    fill(element, offer(await linkTo(table, key), text), note);
    element.classList.add("with-code");
  }
  const invited = servedInvitations().some(({ series }) => series === table.series);
  if (key || invited || hasGuests(table) || !table.you.host) make().catch(showError);
  else fill(element, button("invite", t("Make a link"), () => make().catch(showError)), note);
  return element;
}

/**
 * @param {{url: string, qr: string}} link
 * @param {string} text
 */
function offer({ url, qr }, text) {
  const code = h("img", { class: "qr", alt: t("QR code of the link") });
  pictureAt(qr).then((src) => (code.src = src), showError);
  return [h("p", {}, text), code, h("div", { class: "stack sending" }, shareButton(url), copyable(url, t("Link")))];
}

/** @param {string} url */
function shareButton(url) {
  // optional: most desktop browsers and plain-http addresses have no share sheet
  if (!navigator.share) return null;
  const card = { title: t("The Black Smurfs"), text: t("Come and play!"), url };
  // It fails when the sheet is closed without a choice.
  const send = () => navigator.share(card).catch(() => {}); // optional: as above
  return button("upload", t("Send the link"), send, { class: "button primary", "data-key": "share" });
}

/** @param {Advice[]} help */
function farAway(help) {
  const steps = h("ol", {}, help.map((advice) => h("li", {}, step(advice))));
  return help.length > 0 && h("details", {}, h("summary", {}, t("Is your guest far away?")), steps);
}

/** @param {Advice} advice */
function step({ text, command, link }) {
  return h(
    "div",
    { class: "advice" },
    h("p", {}, say(text)),
    link && h("a", { href: link, target: "_blank", rel: "noreferrer" }, link),
    command && h("code", {}, command),
  );
}

/**
 * @param {string} text
 * @param {string} label
 */
function copyable(text, label) {
  const field = h("input", { type: "text", readonly: true, value: text, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copy = button("copy", t("Copy"), () => {
    field.focus();
    // The newer clipboard interface does not exist on a plain-http address.
    if (!document.execCommand("copy")) return;
    copy.lastElementChild?.replaceChildren(t("Copied"));
    announce(t("Copied"));
  });
  return h("div", { class: "copyable" }, field, copy);
}
