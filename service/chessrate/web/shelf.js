// Saved tournaments and the draft. Each has a storage key of its own, so a bad one harms no other.

import { VERSION, isObject, pack, parsed, unpack } from "./calculation.js";
import { lasting } from "./storage.js";

const SAVED = "chessrate.saved.";
const DRAFT = "chessrate.draft.";
const EXPORT_FORMAT = "chessrate-tournaments";

function freshKey() {
  return `${SAVED}${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

export function find(key) {
  const text = key?.startsWith(SAVED) ? lasting.read(key) : null;
  return text === null ? null : { key, text, ...unpack(text) };
}

/** Newest first, as {key, text, name} with an `entry` or a `trouble`. */
export const everything = () => lasting.keys().sort().reverse().map(find).filter(Boolean);

/** Gives the key, or null if storage refuses. Only an entry that this page can read is replaced. */
export function save(name, calculation, replaced) {
  const key = find(replaced)?.entry ? replaced : freshKey();
  return lasting.write(key, pack(calculation, { name })) ? key : null;
}

export function rename(key, name) {
  const entry = find(key)?.entry;
  return Boolean(entry) && lasting.write(key, JSON.stringify({ ...entry, name }));
}

export const discard = (key) => lasting.remove(key);

export function exported() {
  const tournaments = everything().map(({ text }) => (isObject(parsed(text)) ? parsed(text) : text));
  return JSON.stringify({ format: EXPORT_FORMAT, version: VERSION, tournaments }, null, 1);
}

/** Adds what an exported file holds. Gives {trouble}, or the counts of what became of the entries. */
export function takeIn(text) {
  const file = parsed(text);
  if (file?.format !== EXPORT_FORMAT) return { trouble: "damaged" };
  if (file.version > VERSION) return { trouble: "newer" };
  if (!Array.isArray(file.tournaments)) return { trouble: "damaged" };
  const present = new Set(everything().map((one) => one.text));
  const counts = { added: 0, known: 0, refused: 0 };
  for (const item of file.tournaments) {
    const stored = typeof item === "string" ? item : JSON.stringify(item);
    if (present.has(stored)) counts.known++;
    else counts[lasting.write(freshKey(), stored) ? "added" : "refused"]++;
  }
  return counts;
}

/** The draft at `place`. One that cannot be read moves to the saved list, where it is reported. */
export function readDraft(place) {
  const text = lasting.read(DRAFT + place);
  if (text === null) return null;
  const { entry } = unpack(text);
  if (!entry && lasting.write(freshKey(), text)) lasting.remove(DRAFT + place);
  return entry ?? null;
}

export function writeDraft(place, calculation, opened) {
  const isFree = readDraft(place) || lasting.read(DRAFT + place) === null;
  if (isFree) lasting.write(DRAFT + place, pack(calculation, { opened }));
}
