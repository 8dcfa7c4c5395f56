// The form of "Whole event": the system, its options, and how to read the file.

import { byId, fill } from "../common/dom.js";
import {
  asCommon,
  choiceField,
  fieldGrid,
  folded,
  isCommon,
  isRare,
  readOn,
  systemField,
} from "../common/fields.js";
import { label, say } from "../common/words.js";
import { readingFields } from "../files/upload.js";

const FOR_NORMS = ["title", "womens_title", "federation", "sex"];

const wantsNorms = (work) => work.options.norms === "true";

export const playerFields = (system, work) =>
  readOn("tournament", system.player_fields, wantsNorms(work) ? FOR_NORMS : []);

/** The choices that leave games out, or rate them otherwise than the system would. */
export const narrowingFields = () => [
  { name: "event", type: "text", hint: say("event_hint") },
  choiceField("time_control"),
  choiceField("period", { choices: ["event"], hint: say("period_hint") }),
];

export function drawForm(system, work, changed) {
  const options = readOn("tournament", system.options).map(
    asCommon(wantsNorms(work) ? ["total_rounds"] : []),
  );
  const date = {
    name: "date",
    type: "date",
    label: label("fields", system.dated_by),
    hint: say("file_date_hint"),
  };
  const ofTheFile = [{ name: "rounds", type: "text" }, ...narrowingFields(), ...readingFields()];
  fill(
    byId("event-facts"),
    fieldGrid([systemField(system), date], work.choices, "", changed),
    fieldGrid(options.filter(isCommon), work.options, "/options", changed),
    folded(say("file_options"), ofTheFile, work.choices, "", changed),
    folded(say("system_options"), options.filter(isRare), work.options, "/options", changed),
  );
}
