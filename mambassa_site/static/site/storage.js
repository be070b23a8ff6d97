// localStorage as JSON. Where the browser forbids it, values last as long as the page.
const unsaved = new Map();
const PREFIX = "mambassa:";

export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** Saving null forgets the key. Says whether the browser has stored it. */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, JSON.stringify(value));
    return false;
  }
}

/** Returns the keys that begin with this text, among them those that the browser has not stored. */
export function keysFrom(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // The browser forbids storage.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** Plain http has no crypto.randomUUID. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
