// The stored form of a club's list, in the browser and as an exported file.
// docs/page.md defines it. Whatever a release stored must open in every later one.

import { database } from "../common/database.js";
import { isFacts, isObject, isRecord, isText, parsed } from "../common/shapes.js";
import { headOf } from "../files/file.js";

const VERSION = 1;
const EXPORT_FORMAT = "chessrate-club";
const FILE = "file.";

const store = database("chessrate-club");
const otherTabs = new BroadcastChannel("chessrate-club");
let lastStamp = 0;

export const blankClub = (system) => ({
  settings: { system, choices: {}, systems: {}, charted: [] },
  aliases: {},
  list: null,
  files: [],
});

/** Each file has a key of its own, so that two browser tabs cannot overwrite each other's. */
export function withKey(file) {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return { ...file, key: `${FILE}${lastStamp}-${crypto.getRandomValues(new Uint32Array(1))[0]}` };
}

const isFile = (file) =>
  isText(file?.name) && file.bytes instanceof ArrayBuffer && isText(file.text ?? "");

function isClub({ settings, aliases, list, files }) {
  const { system, choices, systems, charted } = settings ?? {};
  return (
    isText(system) &&
    isRecord(choices) &&
    isObject(systems) &&
    Object.values(systems).every((one) => isRecord(one?.choices) && isFacts(one.options)) &&
    Array.isArray(charted) &&
    isRecord(aliases) &&
    (list === null || isFile(list)) &&
    files.every(isFile)
  );
}

function judged(version, club) {
  if (version > VERSION) return { trouble: "newer" };
  return version === VERSION && club && isClub(club) ? { club } : { trouble: "damaged" };
}

/** Gives {club}, {trouble: "newer" or "damaged"}, or neither if no list is stored. */
export async function load(blank) {
  const found = await store.read();
  if (found.size === 0) return { club: undefined, trouble: undefined };
  const parts = Object.entries(blank).map(([name, empty]) => [name, found.get(name) ?? empty]);
  const files = [...found].filter(([key]) => key.startsWith(FILE)).map(([, file]) => file);
  return judged(found.get("version"), { ...Object.fromEntries(parts), files });
}

/** `parts` may hold `settings`, `aliases` and `list`. Resolves to whether the browser took all. */
export async function save(parts, added, removed) {
  const isKept = await store.write([
    ["version", VERSION],
    ...Object.entries(parts),
    ...removed.map(({ key }) => [key]),
    ...added.map((file) => [file.key, file]),
  ]);
  if (isKept) otherTabs.postMessage("changed");
  return isKept;
}

export async function erase() {
  await store.write((await store.keys()).map((key) => [key]));
  otherTabs.postMessage("changed");
}

export const onChangeElsewhere = (listener) => otherTabs.addEventListener("message", listener);

function packed({ name, bytes, text, isSample }) {
  const letters = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte));
  return { name, text, isSample, base64: btoa(letters.join("")) };
}

function unpacked({ name, text, isSample, base64 }) {
  const bytes =
    isText(base64) && Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer;
  return { name, text, isSample, bytes };
}

export const exported = ({ settings, aliases, list, files }) =>
  JSON.stringify(
    {
      format: EXPORT_FORMAT,
      version: VERSION,
      settings,
      aliases,
      list: list && packed(list),
      files: files.map(packed),
    },
    null,
    1,
  );

export const isExport = (file) =>
  new RegExp(`^\\s*{\\s*"format":\\s*"${EXPORT_FORMAT}"`).test(headOf(file));

/** As `load`, for an exported file. */
export function imported({ bytes }) {
  const { format, version, settings, aliases, list, files } =
    parsed(new TextDecoder().decode(bytes)) ?? {};
  if (format !== EXPORT_FORMAT) return judged();
  try {
    return judged(version, {
      settings,
      aliases,
      list: list ? unpacked(list) : null,
      files: files.map(unpacked).map(withKey),
    });
  } catch {
    return judged(version);
  }
}
