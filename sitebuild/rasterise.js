// Turns the SVG on standard input into a PNG of the width given.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
const picture = new Resvg(readFileSync(0), { fitTo: { mode: "width", value: Number(process.argv[2]) } });
process.stdout.write(picture.render().asPng());
