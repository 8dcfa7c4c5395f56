// What "Whole event" and "Club list" share: sending files, showing a refusal, fetching a report.

import { latestOnly, post, postForFile } from "../common/api.js";
import { watchConnection } from "../common/connection.js";
import { byId, download, el, fill } from "../common/dom.js";
import { clearFaults, showRefusal } from "../common/faults.js";
import { choiceField } from "../common/fields.js";
import { language, say } from "../common/words.js";
import { columnPicker } from "./column-picker.js";
import { remedies } from "./remedies.js";

export const TYPING_PAUSE_MS = 500;

export const readingFields = () => [
  choiceField("encoding"),
  { name: "table", type: "text" },
  { name: "columns", type: "text" },
];

export function formOf({ files, list }, choices, request) {
  const form = new FormData();
  for (const [name, value] of Object.entries(choices)) form.append(name, value.trim());
  form.append("request", JSON.stringify(request));
  for (const { name, bytes } of files) form.append("file", new Blob([bytes]), name);
  if (list) form.append("list", new Blob([list.bytes]), list.name);
  return form;
}

/**
 * `actions` has what `remedies` needs; `show`, which gets each answer or null; and `takeAsList`,
 * which gets the file that was sent for games and is a members list.
 */
export function uploader(tab, route, chooser, actions) {
  const [nextSignal, connection, downloads] = [latestOnly(), watchConnection(), watchConnection()];
  const [inputs, faults, columns, result] = ["inputs", "faults", "columns", "result"].map((name) =>
    byId(`${tab}-${name}`),
  );
  let shownForm = null;
  let shownFiles = [];
  let firstRows = null;

  /** A table that no longer fits the entries stays, dimmed, as it may be needed to mend them. */
  function markStale(key) {
    result.classList.toggle("stale", Boolean(key));
    fill(byId(`${tab}-stale`), key === "table_stale" && say(key));
    for (const one of result.querySelectorAll(".download")) one.disabled = Boolean(key);
  }

  function clear() {
    nextSignal();
    connection.done();
    clearFaults(inputs);
    fill(faults);
    fill(columns);
    firstRows = null;
    chooser.tell();
    actions.show(null);
  }

  /** Offered for as long as the columns are a guess, ours or the user's. */
  function offerColumns(rows, reading, isNeeded) {
    firstRows = rows ?? (reading ? firstRows : null);
    const title = el("summary", {}, say(isNeeded ? "name_columns" : "check_columns"));
    const take = (named) => actions.choose({ columns: named });
    fill(
      columns,
      firstRows &&
        el("details", { open: Boolean(rows) }, title, columnPicker(firstRows, reading, take)),
    );
  }

  function showFailure(error) {
    const offer = (fault) => remedies(fault, actions);
    const curable = error.faults?.find(offer);
    // Its message belongs beside the buttons, not at a field.
    if (curable) curable.pointer = "";
    fill(faults, showRefusal(inputs, error), curable && offer(curable));
  }

  /** `build` gets a function that posts a form, and gives the form to rate. Resolves to the error, if any. */
  async function rate(build, pause = 0) {
    const { files, list } = chooser.held;
    if (files.length === 0) {
      clear();
      return chooser.tell(list && say("games_wanted"));
    }
    // A table of other files, such as the sample's, is no help in mending these.
    const isRelated = (old) =>
      files.some((file) => file.name === old.name && !file.isSample === !old.isSample);
    const signal = nextSignal();
    const name = files.length > 1 ? say("files_count", { files: files.length }) : files[0].name;
    const send = (form) => post(route, form, { signal, onProgress: chooser.showProgress });
    let form;
    markStale("waiting");
    chooser.showProgress(0);
    connection.waiting();
    await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      form = await build(send);
      const answer = await send(form);
      const inferred = answer.notes.find(
        ({ code, params }) => code === "file_layout_inferred" && params.rows,
      )?.params;
      [shownForm, shownFiles] = [form, [...files]];
      connection.done();
      clearFaults(inputs);
      fill(faults);
      offerColumns(inferred?.rows, inferred?.columns ?? form.get("columns"), false);
      markStale();
      chooser.tell(say("file_rated", { name }));
      return actions.show(answer);
    } catch (error) {
      if (signal.aborted) return error;
      markStale("table_stale");
      if (!shownFiles.some(isRelated)) actions.show(null);
      chooser.tell(say("file_not_rated", { name }));
      if (connection.failed(error, () => rate(build))) return error;
      const rows = error.faults?.find((fault) => fault.rows)?.rows;
      const misplaced = error.faults?.find(({ code }) => code === "members_list");
      showFailure(error);
      offerColumns(rows, form?.get("columns"), Boolean(rows));
      const isNamed = (file) => files.length === 1 || file.name === misplaced.params?.file;
      if (misplaced && files.some(isNamed)) await actions.takeAsList(files.find(isNamed));
      return error;
    }
  }

  /** The request behind the table on screen, with some fields changed. */
  function likeShown(changes) {
    const form = new FormData();
    for (const [name, value] of shownForm) if (!(name in changes)) form.append(name, value);
    for (const [name, value] of Object.entries(changes)) form.append(name, value);
    return form;
  }

  async function report(format, more = {}) {
    // German and Turkish spreadsheets split at semicolons.
    const separator = format === "csv" && language !== "en" ? "semicolon" : "";
    try {
      const { blob, name } = await postForFile(route, likeShown({ format, separator, ...more }));
      download(blob, name ?? `ratings-${shownForm.get("system")}.${format}`);
      downloads.done();
    } catch (error) {
      if (!downloads.failed(error, () => report(format, more), "download_failed")) {
        showFailure(error);
        faults.scrollIntoView({ block: "center" });
      }
    }
  }

  return { rate, report, likeShown, clear };
}
