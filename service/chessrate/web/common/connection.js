// Says at the foot of the screen that the connection is slow or down, and tries again.

import { button, byId, fill } from "./dom.js";
import { say } from "./words.js";

const SLOW_MS = 2500;
const RETRY_MS = 8000;
const PASSING = ["unreachable", "busy"];

const troubles = new Map();

function draw() {
  const last = [...troubles.values()].at(-1);
  fill(byId("trouble"), last?.text, last?.retry && [" ", button(say("try_again"), last.retry)]);
}

/** One caller's view of the connection. */
export function watchConnection() {
  const owner = {};
  let timer;
  const tell = (trouble) => {
    clearTimeout(timer);
    troubles.delete(owner);
    if (trouble) troubles.set(owner, trouble);
    draw();
  };
  window.addEventListener("online", () => troubles.get(owner)?.retry?.());
  return {
    waiting() {
      clearTimeout(timer);
      timer = setTimeout(() => tell({ text: say("slow") }), SLOW_MS);
    },
    done: () => tell(),
    /** Tells whether the connection or the server was at fault, rather than the entries. */
    failed(error, retry, what = "figures_stale") {
      const isOutage = Boolean(error.wordsKey) && error.wordsKey !== "too_large";
      tell(isOutage && { text: `${say(error.wordsKey)} ${say(what)}`, retry });
      if (PASSING.includes(error.wordsKey)) timer = setTimeout(retry, RETRY_MS);
      return isOutage;
    },
  };
}
