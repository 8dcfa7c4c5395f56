// What stands above and below the table of an event's players.

import { noteList, rulesLine } from "../common/answer.js";
import { button, byId, el, fill } from "../common/dom.js";
import { choiceName, isFilled, labelOf } from "../common/fields.js";
import { day, say } from "../common/words.js";
import { remedies } from "../files/remedies.js";
import { narrowingFields } from "./inputs.js";
import { norms } from "./norms.js";
import { stakes } from "./stakes.js";
import { teamTable } from "./teams.js";

const ON_THE_LIST = "list_columns";

/** What narrows the table stands above it, as the fields themselves may be out of sight. */
function narrowings({ rounds = [] }, choices, choose) {
  const line = (name, text) =>
    el(
      "p",
      { class: "banner" },
      text,
      " ",
      button(say("undo"), () => choose({ [name]: "" })),
    );
  return [
    isFilled(choices.rounds) && line("rounds", say("only_rounds", { rounds: rounds.join(", ") })),
    narrowingFields()
      .filter(({ name }) => isFilled(choices[name]))
      .map((field) =>
        line(field.name, `${labelOf(field)}: ${choiceName(field, choices[field.name])}.`),
      ),
  ];
}

/** `held` has the `files` and the `list`. `actions` is what `remedies` needs. */
export function showResult(answer, { system, held, choices, nameOf, actions, showTeam }) {
  const { players, summary } = answer;
  const offer = (note) => remedies(note, actions);
  const isUrgent = (note) => note.level !== "info" || note.code === ON_THE_LIST || offer(note);
  fill(byId("event-title"), answer.file?.name || held.files[0].name);
  fill(
    byId("event-summary"),
    el("p", {}, say("event_summary", { ...summary, date: day(answer.date) })),
    narrowings(summary, choices, actions.choose),
    held.list &&
      el(
        "p",
        {},
        say("list_matched", { found: summary.listed?.length ?? 0, players: summary.players }),
      ),
    rulesLine(answer, system),
    noteList(answer.notes.filter(isUrgent), nameOf, offer),
  );
  fill(
    byId("event-notes"),
    teamTable(answer.teams, showTeam),
    norms(players, nameOf),
    stakes(players, nameOf, system),
    noteList(
      answer.notes.filter((note) => !isUrgent(note)),
      nameOf,
    ),
  );
  // They follow a table that may be hundreds of rows long.
  const jump = (part) =>
    button(`${part.textContent} ↓`, () => part.scrollIntoView(), { class: "quiet" });
  fill(byId("event-parts"), [...byId("event-notes").querySelectorAll("h3")].map(jump));
}
