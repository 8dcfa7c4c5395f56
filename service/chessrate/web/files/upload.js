// What "Whole event" and "Club list" share: sending files, showing a refusal, fetching a report.

import { latestOnly, post, postForFile } from "../common/api.js";
import { columnNamer } from "./column-picker.js";
import { byId, download, fill } from "../common/dom.js";
import { clearFaults, showRefusal } from "../common/faults.js";
import { watchConnection } from "../common/connection.js";
import { language, say } from "../common/words.js";

export const TYPING_PAUSE_MS = 500;
export const READING_FIELDS = [
  { name: "encoding", type: "choice", choices: ["utf-8", "cp1252", "cp1254", "cp1250", "cp1251"] },
  { name: "table", type: "text" },
  { name: "columns", type: "text" },
];

export function formOf(source, choices, request) {
  const form = new FormData();
  for (const [name, value] of Object.entries(choices)) form.append(name, value.trim());
  form.append("request", JSON.stringify(request));
  return source.appendTo(form);
}

/** `nameColumns` gets the columns that the user names. `show` gets each answer, or null. */
export function uploader(tab, route, source, { nameColumns, show }) {
  const [nextSignal, connection, downloads] = [latestOnly(), watchConnection(), watchConnection()];
  const [inputs, faults, result] = ["inputs", "faults", "result"].map((name) =>
    byId(`${tab}-${name}`),
  );
  let shownForm = null;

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
    source.tell();
    show(null);
  }

  function showFailure(error, columns) {
    const unclear = error.faults?.find((fault) => fault.rows);
    const refusal = showRefusal(
      inputs,
      unclear?.code === "columns_required"
        ? Object.assign(error, { faults: [], message: "" })
        : error,
    );
    fill(
      faults,
      error.message !== "" && refusal,
      unclear && columnNamer(unclear.rows, columns, nameColumns),
    );
  }

  /** `build` gets a function that posts a form, and gives the form to rate. Resolves to the error, if any. */
  async function rate(build, pause = 0) {
    if (source.files.length === 0) return clear();
    const [signal, name] = [nextSignal(), source.files.map((file) => file.name).join(", ")];
    const send = (form) => post(route, form, { signal, onProgress: source.showProgress });
    let form;
    markStale("waiting");
    source.showProgress(0);
    connection.waiting();
    await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      form = await build(send);
      const answer = await send(form);
      shownForm = form;
      connection.done();
      clearFaults(inputs);
      fill(faults);
      markStale();
      source.tell(say("file_rated", { name }));
      return show(answer);
    } catch (error) {
      if (signal.aborted) return error;
      markStale("table_stale");
      source.tell(say("file_not_rated", { name }));
      if (!connection.failed(error, () => rate(build))) showFailure(error, form?.get("columns"));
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
