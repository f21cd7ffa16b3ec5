// Checks the page's features against MDN's compatibility data: `node check.js FOLDER`.
// A feature that the page can do without has a comment "optional: why" on or above its line.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { scriptFeatures } from "./scripts.js";
import { styleFeatures } from "./styles.js";

const OLDEST = { safari: 15.4, safari_ios: 15.4, firefox: 115 };
// Nothing is lost where these are unknown. `align-content: start` is listed for flex boxes only.
const HARMLESS = /\.(cursor|font-family|text-wrap|scrollbar-width|align-content\.start|-webkit-[\w-]+)(\.|$)/;
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A prefixed form counts if the same file uses it too. */
function works(statement, version, text, name) {
  const { version_added: added, version_removed: removed, flags, prefix, alternative_name: other } = statement;
  if (!added || flags || (other && !text.includes(other))) return false;
  if (prefix && !text.includes(prefix + name)) return false;
  return parseFloat(added.replace("≤", "")) <= version && !(parseFloat(removed) <= version);
}

/** The browsers that lack a feature. Its paths are tried in turn; an unknown one is no feature. */
function lacking(paths, text) {
  const find = (path) => path.split(".").reduce((node, key) => node?.[key], data)?.__compat;
  const path = paths.find(find);
  if (!path || HARMLESS.test(path)) return null;
  const name = path.split(".").at(-1);
  const browsers = Object.entries(OLDEST).filter(([browser, version]) => {
    return ![find(path).support[browser]].flat().some((each) => works(each, version, text, name));
  });
  return browsers.length ? `${path} is not in ${browsers.map((each) => each.join(" ")).join(", ")}` : null;
}

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const ending = (suffix) => files.filter((name) => name.endsWith(suffix));
const faults = new Set();
for (const { file, line, paths } of [...scriptFeatures(ending(".js")), ...styleFeatures(ending(".css"))]) {
  const text = readFileSync(file, "utf8");
  const fault = lacking(paths, text);
  const near = text.split("\n").slice(Math.max(0, line - 2), line);
  if (fault && !near.some((each) => /[/*] optional: /.test(each))) faults.add(`${file}:${line}: ${fault}`);
}
for (const fault of faults) console.log(fault);
process.exitCode = faults.size ? 1 : 0;
