// @ts-check
// Games as a link: #game= and a record, or #games= and a collection, compressed with zlib, in base64url.
import { book } from "../../judge/book.js";
import { nameOf, readRecord, recordOf, Refusal, writeRecord } from "../../judge/index.js";
import { Unreadable } from "./collection.js";

const NAMING_FIELDS = [
  ...["players", "dealer", "player", "after", "replaces", "seats", "order"],
  ...["losers", "safe", "mambassa", "quarantuna"],
];
// A record may mention a link in a note, but it has a brace before that.
const LINK = /^[^{]*?#games?=([\w-]*)/;
// Small pieces go in, so that unpacking can stop as soon as the limit is passed.
const PIECE_BYTES = 1024;

/**
 * Writes a log's record. A record has no place for a meetup's labels, so they become the players'
 * ids, as in a server's export.
 * @param {import("../../judge/index.js").Log} log
 */
export function labelledRecord(log) {
  /** @type {(value: any) => any} */
  const swap = (value) => (Array.isArray(value) ? value.map(swap) : nameOf(log.start, value));
  const labelled = JSON.stringify(recordOf(log), (field, value) => {
    if (NAMING_FIELDS.includes(field)) return swap(value);
    const isByPlayer = (field === "hands" || field === "adjust") && value instanceof Object;
    if (!isByPlayer) return value;
    return Object.fromEntries(Object.entries(value).map(([player, held]) => [swap(player), held]));
  });
  return writeRecord(readRecord(labelled));
}

/**
 * Compresses a text into what follows the = of a link.
 * @param {string} text
 */
export async function pack(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Returns the text that a link holds. The link may stand among other words.
 * A text with no link in it is returned as it is.
 * @param {string} pasted
 */
export async function unpack(pasted) {
  const data = pasted.match(LINK)?.[1];
  if (data === undefined) return pasted;
  const unpacked = await decompress(data).catch(() => {
    throw new Unreadable("cutShort");
  });
  const text = await textOf(unpacked);
  // Not every browser reports a stream that ends early.
  if (!text.trimEnd().endsWith("}")) throw new Unreadable("cutShort");
  return text;
}

/**
 * Decodes a file that must be UTF-8, as rules/record_files.py does.
 * @param {Blob} file
 */
export async function textOf(file) {
  const limit = book.limits.record;
  if (file.size > limit) throw new Refusal("record_too_big", null, { limit });
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("not_text");
  }
}

/**
 * Decompresses a link's data, and stops just past a record's limit.
 * @param {string} data
 */
async function decompress(data) {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  const reader = inPieces(bytes).pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  let size = 0;
  while (size <= book.limits.record) {
    const { done, value } = await reader.read();
    if (done) break;
    size += value.length;
    parts.push(value);
  }
  return new Blob(parts);
}

/** @param {Uint8Array} bytes */
function inPieces(bytes) {
  let sent = 0;
  return new ReadableStream({
    pull(stream) {
      if (sent >= bytes.length) return stream.close();
      stream.enqueue(bytes.slice(sent, sent + PIECE_BYTES));
      sent += PIECE_BYTES;
    },
  });
}
