// Shows the first rows of a table, and lets the user name its columns.

import { button, el, table } from "../common/dom.js";
import { choicesOf, say } from "../common/words.js";

/** `columns` names the present reading, if there is one. `take` gets the new value. */
export function columnPicker(rows, columns, take) {
  const [width, named] = [
    Math.max(...rows.map((row) => row.length)),
    (columns ?? "").split(",").map((name) => name.trim()),
  ];
  // A reading may name a column more exactly than any choice does, as in white_DWZ.
  const choicesAt = (at) => ({
    ...(named[at] && { [named[at]]: named[at].replaceAll("_", " ") }),
    ...choicesOf("columns"),
  });
  const selects = Array.from({ length: width }, (_, at) =>
    el(
      "select",
      { "aria-label": say("column_number", { number: at + 1 }) },
      el("option", { value: "" }, say("column_skipped")),
      Object.entries(choicesAt(at)).map(([value, text]) =>
        el("option", { value, selected: value === named[at] }, text),
      ),
    ),
  );
  const apply = () => take(selects.map((select) => select.value).join(","));
  return el(
    "div",
    { class: "column-picker" },
    table(selects, rows, [...selects.keys()]),
    button(say("read_so"), apply, { class: "primary" }),
  );
}
