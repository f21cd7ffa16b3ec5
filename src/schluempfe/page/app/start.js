// Puts the app's parts together, before the first screen is shown.

import { firstScreen, onArrival, showFailure } from "../core/router.js";
import { withFarTables } from "../far/transport.js";
import { currentPlace } from "../transport/addresses.js";
import { useTransport } from "../transport/host.js";
import { engineReady } from "./engine.js";
import { offerInstallation } from "./installation.js";
import { isStored, takeUpdate } from "./offline.js";
import { transport } from "./transport.js";

// A guest at someone else's table never comes to these, and so downloads no engine.
const OWN_SCREENS = ["/", "/games", "/rules", "/workshop"];

useTransport(withFarTables(transport));
offerInstallation();
onArrival(async ({ pathname, searchParams }) => {
  if (!OWN_SCREENS.includes(pathname) || searchParams.has("table")) return;
  if (pathname === "/") void takeUpdate();
  // On a slow line the first screen must not share it with the engine.
  if (!isStored()) await firstScreen;
  await engineReady().catch((error) => currentPlace().pathname === "/" && showFailure(error));
});
