// The cards of "My rating" that show the API's answers.

import {
  changeMark,
  details,
  headline,
  noteList,
  rulesLine,
  shownChange,
  stepList,
  whyNoRating,
} from "../common/answer.js";
import { chart } from "./chart.js";
import { byId, el, fill } from "../common/dom.js";
import { clearFaults, markField, showRefusal } from "../common/faults.js";
import { outlookView } from "./goal.js";
import { playedOutcome, showOutcomes, stakesOutcome, whyLeftOut } from "./rounds.js";
import { label, number, say } from "../common/words.js";

export function showInstead(...content) {
  showOutcomes(new Map());
  fill(byId("result"), content);
  fill(byId("running"));
  fill(byId("outlook"));
  byId("working").hidden = true;
}

function showPlayed({ answer, played, pending, doubts }, system) {
  const open = pending.map(({ at }) => at + 1).join(", ");
  fill(
    byId("result"),
    doubts.some(({ pointer }) => pointer !== "/target/rating") &&
      el("p", { class: "banner" }, say("figures_doubtful")),
    headline(answer, system, answer.notes),
    details(answer),
    open && el("p", { class: "hint" }, say("rounds_open", { rounds: open })),
    chart(
      played.map(({ at, row }) => ({ round: at + 1, change: row.change })),
      system,
    ),
    rulesLine(answer, system),
    noteList(answer.notes.filter((note) => !whyNoRating(answer, answer.notes).includes(note))),
  );
  fill(
    byId("steps"),
    stepList(
      answer.steps,
      played.map(({ at, row }) => ({ round: at + 1, reason: whyLeftOut(row) })),
    ),
  );
  byId("working").hidden = false;
  fill(
    byId("running"),
    `${say("new_rating")} `,
    el("b", {}, number(answer.rating_after)),
    shownChange(answer) !== null && [" ", changeMark(shownChange(answer), system)],
    answer.rules.standing === "estimate" && [
      " ",
      el("span", { class: "badge estimate" }, label("standings", "estimate")),
    ],
  );
}

/** `found` is what `ask` gives. */
export function showResult(found, system) {
  const {
    answer,
    outlook,
    played = [],
    pending = [],
    unpaired,
    doubts = [],
    refusal,
  } = found ?? {};
  clearFaults(byId("inputs"));
  const faults = refusal && el("div", { role: "alert" }, showRefusal(byId("inputs"), refusal));
  const refused = refusal ? refusal.faults.map(({ pointer }) => pointer) : [];
  for (const doubt of doubts)
    if (!refused.includes(doubt.pointer)) markField(byId("inputs"), doubt);
  if (played.length > 0) showPlayed(found, system);
  else showInstead(faults || el("p", { class: "empty" }, say("enter_rounds")));
  showOutcomes(
    new Map([
      ...played.map(({ at, row }) => [at, playedOutcome(row, system)]),
      ...pending.map(({ at, row }) => [at, stakesOutcome(row, system)]),
    ]),
  );
  const told = [
    "opponents_assumed",
    ...(played.length > 0 ? answer.notes : []).map(({ code }) => code),
  ];
  const basis = outlook && [
    played.length === 0 && rulesLine(outlook, system),
    noteList(outlook.notes.filter(({ code }) => !told.includes(code))),
  ];
  fill(
    byId("outlook"),
    outlook ? [outlookView(outlook, unpaired), basis] : played.length > 0 && faults,
  );
  // On a phone, both the result and the field at fault may be off the screen.
  if (byId("inputs").querySelector("[aria-invalid]")) fill(byId("running"), say("correct_marked"));
}
