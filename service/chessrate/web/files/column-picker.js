// Shows the first rows of a table that the API cannot make out, and lets the user name its columns.

import { button, el, table } from "../common/dom.js";
import { say } from "../common/words.js";

const MEANINGS = [
  "white",
  "black",
  "result",
  "winner",
  "loser",
  "white_rating",
  "black_rating",
  "date",
  "round",
  "event",
];

/** `stated` is the `columns` sent last. `take` gets the new value. */
export function columnNamer(rows, stated, take) {
  const [width, named] = [Math.max(...rows.map((row) => row.length)), (stated ?? "").split(",")];
  const selects = Array.from({ length: width }, (_, at) =>
    el(
      "select",
      { "aria-label": say("column_number", { number: at + 1 }) },
      el("option", { value: "" }, say("column_skipped")),
      MEANINGS.map((value) =>
        el("option", { value, selected: value === named[at] }, say(`meaning.${value}`)),
      ),
    ),
  );
  const apply = () => take(selects.map((select) => select.value).join(","));
  return el(
    "div",
    { class: "namer" },
    el("p", {}, say("name_columns")),
    table(selects, rows, [...selects.keys()]),
    button(say("read_so"), apply, { class: "primary" }),
  );
}
