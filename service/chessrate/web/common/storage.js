// Browser storage, which may be full, or forbidden inside another site's frame.

function guarded(area) {
  const attempt = (action, otherwise) => {
    try {
      return action(window[area]);
    } catch {
      return otherwise;
    }
  };
  return {
    read: (key) => attempt((store) => store.getItem(key), null),
    /** Tells whether the text was stored. */
    write: (key, text) => attempt((store) => (store.setItem(key, text), true), false),
    remove: (key) => attempt((store) => store.removeItem(key)),
    keys: () => attempt((store) => Object.keys(store), []),
  };
}

export const lasting = guarded("localStorage");
export const thisTab = guarded("sessionStorage");
