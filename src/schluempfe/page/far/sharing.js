// The link to a table in the app, and its QR code. Host and guests each make their own.

import { renderSVG } from "uqr";
import { siteFile } from "../app/settings.js";
import { farId, farTable } from "./links.js";
import { LATEST } from "../transport/relay/messages.js";

/**
 * @param {import("../protocol.js").Table} table
 * @param {string} [key] Carries a seat.
 */
export async function linkTo(table, key) {
  const far = farTable(table.id) ?? { token: (await import("./hosting.js")).hosting.invite(table).token, table: table.id };
  const from = typeof table.host_name === "string" ? table.host_name : "";
  // The name comes last: a chat may cut a full stop or a dash off a link's end.
  const query = new URLSearchParams({ ...(key && { key }), ...(from ? { from } : key && { end: "1" }) });
  const url = `${siteFile(".")}#/t/${farId({ token: far.token, table: key ? far.table : LATEST })}${String(query) && `?${query}`}`;
  return { url, qr: `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4, pixelSize: 1 }))}` };
}
