// The app's start: the page as on a server, with a host inside the browser.

import "./start.js";
import "../main.js";
