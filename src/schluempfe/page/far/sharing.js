// The link to a table in the app, and its QR code. Host and guests each make their own.

import { renderSVG } from "uqr";
import { siteFile } from "../app/settings.js";
import { LATEST } from "../transport/relay/messages.js";
import { farId, farTable, hostQuery } from "./links.js";

/**
 * @param {import("../protocol.js").Table} table
 * @param {string} [key] Carries a seat.
 */
export async function linkTo(table, key) {
  const far = farTable(table.id) ?? { token: (await import("./hosting.js")).hosting.invite(table).token, table: table.id };
  const url = `${siteFile(".")}#/t/${farId({ token: far.token, table: key ? far.table : LATEST })}${hostQuery(table, key)}`;
  return { url, qr: `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4, pixelSize: 1 }))}` };
}
