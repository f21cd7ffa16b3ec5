// Keeps every file of the app. A new version is stored whole beside the old one, and then waits.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// The cache's name ends with the app's address.
setCacheNameDetails({ prefix: "schluempfe" });
// Chats add parameters of their own to a link.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOverIfAlone());
});

/** In any other tab, a game may be going on. */
async function takeOverIfAlone() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(self.registration.scope));
  if (ours.length === 1) await self.skipWaiting();
}
