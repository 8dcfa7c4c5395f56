// Keeps a tab's files and entries over a reload. They are too large for localStorage.

import { thisTab } from "./storage.js";

const TAB = "chessrate.tab";
const STORE = "work";
const KEPT_MS = 7 * 24 * 3600 * 1000;

const tab = thisTab.read(TAB) ?? `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
thisTab.write(TAB, tab);

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open("chessrate", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await finished(request);
  // Keys start with the time at which their browser tab opened, so these are of tabs long gone.
  const store = database.transaction(STORE, "readwrite").objectStore(STORE);
  for (const key of await finished(
    store.getAllKeys(IDBKeyRange.upperBound(String(Date.now() - KEPT_MS))),
  )) {
    if (!key.startsWith(tab)) store.delete(key);
  }
  return database;
}

const connection = connect().catch(() => null);
const store = async (mode) => (await connection).transaction(STORE, mode).objectStore(STORE);

export const fetchKept = (name) =>
  store("readonly")
    .then((one) => finished(one.get(`${tab}.${name}`)))
    .catch(() => undefined);

/** Resolves to whether the browser took it. */
export const keep = (name, value) =>
  store("readwrite")
    .then((one) => finished(one.put(value, `${tab}.${name}`)))
    .then(
      () => true,
      () => false,
    );
