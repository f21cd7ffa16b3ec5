// Links that lead another device to this table, and how to make the table reachable.

import { h } from "../../core/dom.js";
import { say, t } from "../../core/i18n.js";
import { announce, showError } from "../../core/notices.js";
import { button } from "../../core/widgets.js";
import { pictureAt } from "../../transport/host.js";

/** @import { Advice, Link, Table } from "../../protocol.js" */

/**
 * The link with its QR code. If no other device could open it, what to do about that.
 * @param {Link} link
 * @param {Table} table
 * @param {string} text What the link is for.
 */
export function invitation({ url, qr }, table, text) {
  const { help } = table.invite;
  if (!url || !qr) {
    // The first piece of advice opens the game to the home network; the rest is for the tunnel.
    const [nearby, ...far] = help;
    const problem = h("p", { class: "note" }, t("Other devices cannot reach this game yet."));
    return h("div", { class: "invitation stack" }, problem, step(nearby), farAway(far));
  }
  const code = h("img", { class: "qr", alt: t("QR code of the link") });
  pictureAt(qr).then((src) => (code.src = src), showError);
  return h(
    "div",
    { class: "invitation stack with-code" },
    h("p", {}, text),
    code,
    copyable(url, t("Link")),
    farAway(help),
  );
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
