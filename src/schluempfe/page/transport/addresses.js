// A place is a screen with its query and fragment, such as "/rules?table=abc". On the server it is
// the address's path. A file host knows no such paths, so in the app it stands after a `#`.

export const inApp = document.documentElement.dataset.host === "app";

const NOWHERE = "https://place.invalid";

/**
 * The address of a place, for a link.
 * @param {string} place
 */
export function href(place) {
  return inApp ? `${location.pathname}#${place}` : place;
}

/**
 * The place that an address leads to, or null if it leaves this page.
 * @param {string} address
 */
export function placeOf(address) {
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) return null;
  if (!inApp) return url;
  if (url.pathname !== location.pathname) return null;
  return new URL(`${NOWHERE}/${url.hash.replace(/^#\/?/, "")}`);
}

export function currentPlace() {
  return /** @type {URL} */ (placeOf(location.href));
}

/**
 * Changes the address, and leaves the screen and the history as they are.
 * @param {string} place
 */
export function replacePlace(place) {
  history.replaceState(null, "", href(place));
}
