// Keeps one browser tab's files and entries over a reload.

import { database } from "../common/database.js";
import { thisTab } from "../common/storage.js";

const TAB = "chessrate.tab";
const KEPT_MS = 7 * 24 * 3600 * 1000;

const tab = thisTab.read(TAB) ?? `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
thisTab.write(TAB, tab);

const store = database("chessrate");

// Keys start with the time at which their browser tab opened, so these are of tabs long gone.
const isAbandoned = (key) => key < String(Date.now() - KEPT_MS) && !key.startsWith(tab);
store.keys().then((keys) => store.write(keys.filter(isAbandoned).map((key) => [key])));

export const fetchKept = async (name) => (await store.read(`${tab}.${name}`)).get(`${tab}.${name}`);

/** Resolves to whether the browser took it. */
export const keep = (name, value) => store.write([[`${tab}.${name}`, value]]);
