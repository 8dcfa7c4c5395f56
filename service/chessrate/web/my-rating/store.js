// Saved tournaments and the draft. Each has a storage key of its own, so a bad one harms no other.

import { isObject, parsed } from "../common/shapes.js";
import { VERSION, pack, unpack } from "./calculation.js";
import { lasting } from "../common/storage.js";

const SAVED = "chessrate.saved.";
const DRAFT = "chessrate.draft.";
const EXPORT_FORMAT = "chessrate-tournaments";

let lastStamp = 0;

/** Keys sort by age, even when several are made in one millisecond. */
function freshKey() {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return `${SAVED}${lastStamp}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

export function find(key) {
  const text = key?.startsWith(SAVED) ? lasting.read(key) : null;
  return text === null ? null : { key, text, ...unpack(text) };
}

/** Newest first, as {key, text, name} with an `entry` or a `trouble`. */
export const everything = () => lasting.keys().sort().reverse().map(find).filter(Boolean);

/** Gives {key, stamp}, or null if storage refuses. Only an entry that this page can read is replaced. */
export function save(name, calculation, replaced) {
  const [key, stamp] = [find(replaced)?.entry ? replaced : freshKey(), Date.now()];
  return lasting.write(key, pack(calculation, { name, stamp })) ? { key, stamp } : null;
}

export function rename(key, name) {
  const entry = find(key)?.entry;
  return Boolean(entry) && lasting.write(key, JSON.stringify({ ...entry, name }));
}

export const discard = (key) => lasting.remove(key);

/** `unsaved` holds the calculations that differ from what is saved, each with a name. */
export function exported(unsaved) {
  const tournaments = [
    ...unsaved.map(({ calculation, name }) => pack(calculation, { name, stamp: Date.now() })),
    ...everything().map(({ text }) => text),
  ].map((text) => (isObject(parsed(text)) ? parsed(text) : text));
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
  for (const item of [...file.tournaments].reverse()) {
    const stored = typeof item === "string" ? item : JSON.stringify(item);
    if (present.has(stored)) counts.known++;
    else counts[lasting.write(freshKey(), stored) ? "added" : "refused"]++;
  }
  return counts;
}

/** The draft at `place`, which all tabs of that address share. `canShow` judges a calculation. */
export function draftAt(place, canShow) {
  const key = DRAFT + place;
  let seen = null;
  const usable = (text) => {
    const { entry } = unpack(text);
    return entry && canShow(entry.calculation) ? entry : null;
  };
  return {
    isBehind: () => lasting.read(key) !== seen,
    /** One that cannot be shown moves to the saved list, where it is reported. */
    read() {
      const text = lasting.read(key);
      const entry = usable(text);
      if (text !== null && !entry && lasting.write(freshKey(), text)) lasting.remove(key);
      seen = lasting.read(key);
      return entry;
    },
    /** What another tab wrote unseen is saved under `name` first: `hadOther` tells of that. */
    write(calculation, more, name) {
      const other = this.isBehind() && this.read();
      const isFree = other ? save(name, other.calculation) : seen === null || usable(seen);
      const isKept = Boolean(isFree) && lasting.write(key, pack(calculation, more));
      if (isKept) seen = lasting.read(key);
      return { isKept, hadOther: Boolean(other && isFree) };
    },
  };
}
