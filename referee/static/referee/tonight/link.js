// @ts-check
// A whole game as a link: #game=, then its record, compressed with zlib, in base64url.
import { nameOf, readRecord, recordOf, writeRecord } from "../../judge/index.js";

const NAMING = ["players", "dealer", "player", "after", "replaces", "seats", "order", "losers", "safe", "mambassa", "quarantuna"];
// Small pieces go in, so that unpacking can stop as soon as the limit is passed.
const PIECE = 1024;

/** Its message is "cutShort" or "tooBig". */
export class BadLink extends Error {}

/**
 * A record has no place for a meetup's labels, so they become the players' ids, as in a server's export.
 * @param {import("../../judge/index.js").Log} log
 */
export function labelledRecord(log) {
  /** @type {(value: any) => any} */
  const swap = (value) => (Array.isArray(value) ? value.map(swap) : nameOf(log.start, value));
  const labelled = JSON.stringify(recordOf(log), (field, value) => {
    if (NAMING.includes(field)) return swap(value);
    const byPlayer = (field === "hands" || field === "adjust") && value instanceof Object;
    return byPlayer ? Object.fromEntries(Object.entries(value).map(([player, held]) => [swap(player), held])) : value;
  });
  return writeRecord(readRecord(labelled));
}

/** @param {string} record */
export async function pack(record) {
  const packed = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The record in a link, which may stand among other words.
 * @param {string} link
 * @param {number} limit of the record, in bytes
 */
export async function unpack(link, limit) {
  try {
    const data = link.match(/#game=([\w-]*)/)?.[1] ?? "";
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    const reader = inPieces(bytes).pipeThrough(new DecompressionStream("deflate")).getReader();
    const parts = [];
    for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > limit) throw new BadLink("tooBig");
      parts.push(next.value);
    }
    const record = await new Blob(parts).text();
    // Not every browser reports a stream that ends early.
    if (!record.trimEnd().endsWith("}")) throw new BadLink("cutShort");
    return record;
  } catch (error) {
    throw error instanceof BadLink ? error : new BadLink("cutShort");
  }
}

/** @param {Uint8Array} bytes */
function inPieces(bytes) {
  let sent = 0;
  return new ReadableStream({
    pull: (stream) => (sent < bytes.length ? stream.enqueue(bytes.slice(sent, (sent += PIECE))) : stream.close()),
  });
}
