// Which system would have foretold the club's games best.

import { latestOnly } from "../common/api.js";
import { button, byId, el, fill, table } from "../common/dom.js";
import { showRefusal } from "../common/faults.js";
import { choicesOf, label, number, say } from "../common/words.js";

function result({ comparison: entries, notes }, chosen, useK) {
  const nameOf = ({ system }) => choicesOf("system")[system];
  const [best] = entries;
  if (!best?.games) return el("p", {}, say("compare_nothing"));
  // Each of these notes says why there is no winner.
  const doubts = notes.filter(({ code }) => code.startsWith("comparison_"));
  const winners = entries.filter(({ log_loss }) => log_loss === best.log_loss).map(nameOf);
  const winner = say("compare_winner", { name: winners.join(", ") });
  const withK = entries.find(({ best_k }) => best_k);
  const row = (entry) => [nameOf(entry), number(entry.log_loss, 4, 4), number(entry.brier, 4, 4)];
  const headings = [say("column.system"), label("figures", "log_loss"), label("figures", "brier")];
  return [
    doubts.length > 0
      ? doubts.map(({ message }) => el("p", { class: "verdict" }, message))
      : el("p", { class: "verdict" }, el("b", {}, winner)),
    withK &&
      el(
        "p",
        {},
        say("compare_best_k", { name: nameOf(withK), k: withK.best_k }),
        withK.system === chosen.id && [
          " ",
          button(say("use_k", { k: withK.best_k }), () => useK(withK.best_k)),
        ],
      ),
    table(headings, entries.map(row), [0], { id: "predictions" }),
    el("p", { class: "hint" }, say("compare_hint", best)),
  ];
}

/** `askAgain(fields, signal)` repeats the request behind the list, with some fields changed. */
export function comparison(systems, askAgain) {
  const [box, nextSignal] = [byId("comparison"), latestOnly()];
  return {
    clear() {
      nextSignal();
      fill(box);
    },
    async run(chosen, useK) {
      const signal = nextSignal();
      const ids = systems.filter((one) => one.compared || one === chosen).map(({ id }) => id);
      fill(box, say("rating_now"));
      try {
        const answer = await askAgain({ compare: ids.join() }, signal);
        fill(box, result(answer, chosen, useK));
      } catch (error) {
        if (!signal.aborted) fill(box, showRefusal(box, error));
      }
    },
  };
}
