// IndexedDB as a store of keys and values, for what is too large for localStorage.

const STORE = "work";

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export function database(name) {
  async function connect() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return finished(request);
  }
  const connection = connect();
  // A blocked database is told of by the first write.
  connection.catch(() => {});
  const store = async (mode) => (await connection).transaction(STORE, mode).objectStore(STORE);

  async function read(range) {
    const found = await store("readonly");
    const [keys, values] = await Promise.all(
      [found.getAllKeys(range), found.getAll(range)].map(finished),
    );
    return new Map(keys.map((key, at) => [key, values[at]]));
  }

  async function write(changes) {
    const found = await store("readwrite");
    for (const [key, value] of changes) {
      if (value === undefined) found.delete(key);
      else found.put(value, key);
    }
    // A full disk shows only when the transaction ends.
    return new Promise((resolve) => {
      found.transaction.oncomplete = () => resolve(true);
      found.transaction.onabort = () => resolve(false);
    });
  }

  return {
    /** Resolves to a map of the entries under a key, or of all. */
    read: (key) => read(key).catch(() => new Map()),
    /** Takes pairs of key and value, all or none. No value deletes. Resolves to whether it did. */
    write: (changes) => write(changes).catch(() => false),
    keys: () =>
      store("readonly")
        .then((found) => finished(found.getAllKeys()))
        .catch(() => []),
  };
}
