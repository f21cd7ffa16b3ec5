// "Play on from here": a new game from a turn of an old one, which stays as it is.

import { t } from "../core/i18n.js";
import { showError } from "../core/notices.js";
import { navigate } from "../core/router.js";
import { button } from "../core/widgets.js";
import { ask } from "../transport/host.js";

/**
 * @param {string} id A table's id.
 * @param {() => number} played How many turns lead to the position that is shown.
 */
export function playOnButton(id, played) {
  const element = button("die", t("Play on from here"), async () => {
    element.disabled = true;
    await ask("POST tables/{id}/branch", { id }, { turn: played() }).then(({ url }) => navigate(url), showError);
    element.disabled = false;
  });
  element.title = t("Begins a new game. This one stays as it is.");
  return element;
}
