// The tab "Whole event": a file goes up, and everyone's new rating comes back.

import { noteList, rulesLine } from "./answer.js";
import { latestOnly, post, postForFile } from "./api.js";
import { byId, download, el, fill, onFileChosen } from "./dom.js";
import { clearFaults, showRefusal } from "./faults.js";
import { fieldGrid, folded, isCommon, isRare, readOn, sendable, systemField } from "./fields.js";
import { openPlayer } from "./player.js";
import { playerName, standings } from "./standings.js";
import { day, language, say } from "./words.js";

const TYPING_PAUSE_MS = 500;
const FILE_FIELDS = [
  { name: "rounds", type: "text" },
  { name: "encoding", type: "choice", choices: ["utf-8", "cp1252", "cp1254", "cp1250", "cp1251"] },
];

function showProgress(share) {
  const bar = byId("progress");
  bar.hidden = false;
  // Without a value the bar moves by itself, which suits the wait for the answer.
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
  fill(byId("event-status"), say(share < 1 ? "sending" : "rating_now"));
}

function acceptDrops(take) {
  const [panel, zone] = [byId("event"), byId("drop")];
  panel.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  panel.addEventListener("dragleave", () => zone.classList.remove("over"));
  panel.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    take(...event.dataTransfer.files);
  });
}

export function wholeEvent({ systems, first }) {
  const nextSignal = latestOnly();
  const table = standings(showPlayer);
  const choices = { system: first.id };
  let options = {};
  let file = null;
  let answer = null;
  let names = new Map();
  // By system and then by player: a K or rating that is right on one list is wrong on another.
  let corrections = new Map();

  const system = () => systems.find(({ id }) => id === choices.system);
  const corrected = () => corrections.get(choices.system) ?? new Map();
  const playerFields = () => readOn("tournament", system().player_fields);
  const nameOf = (id) => names.get(id);

  function form(extras, more = {}) {
    const players = [...extras].map(([id, values]) => ({ id, ...sendable(playerFields(), values) }));
    const request = { players, options: sendable(readOn("tournament", system().options), options) };
    const data = new FormData();
    for (const [name, value] of Object.entries({ ...choices, ...more })) data.append(name, value.trim());
    data.append("request", JSON.stringify(request));
    data.append("file", file.content, "event");
    return data;
  }

  function showAnswer() {
    byId("event-result").hidden = !answer;
    if (!answer) return;
    names = new Map(answer.players.map((player) => [player.id, playerName(player)]));
    fill(byId("event-title"), answer.file?.name || file.name);
    const summary = say("event_summary", { ...answer.summary, date: day(answer.date) });
    fill(byId("event-summary"), el("p", {}, summary), rulesLine(answer, system()), remarks("warning", "assumption"));
    fill(byId("event-notes"), remarks("info"));
    table.show({ answer, system: system(), corrected: corrected() });
  }

  const remarks = (...levels) => noteList(answer.notes.filter(({ level }) => levels.includes(level)), nameOf);

  function showFailure(error) {
    fill(byId("event-faults"), showRefusal(byId("event-inputs"), error));
  }

  async function rate(pause = 0) {
    if (!file) return;
    const signal = nextSignal();
    answer = null;
    showAnswer();
    showProgress(0);
    await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      answer = await post("tournament", form(corrected()), { signal, onProgress: showProgress });
      clearFaults(byId("event-inputs"));
      fill(byId("event-faults"));
      showAnswer();
    } catch (error) {
      if (signal.aborted) return;
      showFailure(error);
    }
    byId("progress").hidden = true;
    fill(byId("event-status"), say(answer ? "file_rated" : "file_not_rated", file));
  }

  function showPlayer(id) {
    const again = async (extras, explain) => {
      answer = await post("tournament", form(extras, { explain: String(explain) }), { signal: nextSignal() });
    };
    const correct = async (values) => {
      const extras = new Map([[id, values], ...[...corrected()].filter(([other]) => other !== id)]);
      await again(extras, "steps" in answer.players[0]);
      if (Object.keys(sendable(playerFields(), values)).length === 0) extras.delete(id);
      corrections.set(choices.system, extras);
      showAnswer();
    };
    const explain = () => again(corrected(), true);
    const event = { system: system(), answer: () => answer, nameOf, correct, explain };
    openPlayer(id, { ...event, correction: corrected().get(id) ?? {} }, () => table.focus(id));
  }

  async function take(chosen, ...others) {
    if (!chosen) return;
    const signal = nextSignal();
    // A copy, so that corrections still work after the file on disk has changed.
    const bytes = others.length === 0 && (await chosen.arrayBuffer().catch(() => null));
    if (signal.aborted) return;
    file = bytes ? { name: chosen.name, content: new Blob([bytes]) } : null;
    [answer, corrections] = [null, new Map()];
    table.reset();
    showAnswer();
    fill(byId("event-faults"));
    byId("progress").hidden = true;
    if (!file) return fill(byId("event-status"), say(others.length ? "one_file" : "file_unreadable"));
    await rate();
    // On a phone the result starts below the screen.
    if (answer) byId("event-title").scrollIntoView({ block: "nearest" });
  }

  async function takeSample() {
    const response = await fetch("assets/sample.trf").catch(() => null);
    if (response?.ok) take(new File([await response.blob()], "sample.trf"));
    else fill(byId("event-status"), say("unreachable"));
  }

  async function report(format) {
    // German and Turkish spreadsheets split at semicolons.
    const more = format === "csv" && language !== "en" ? { format, separator: "semicolon" } : { format };
    const fallback = `ratings-${answer.system}-${answer.date}.${format}`;
    try {
      const { blob, name } = await postForFile("tournament", form(corrected(), more));
      download(blob, name ?? fallback);
    } catch (error) {
      showFailure(error);
    }
  }

  function changed(field) {
    if (field.name === "system") {
      options = {};
      drawInputs();
      byId("event-facts").querySelector("select").focus();
    }
    rate(field.type === "choice" ? 0 : TYPING_PAUSE_MS);
  }

  function drawInputs() {
    const known = readOn("tournament", system().options);
    const date = { name: "date", type: "date", label: say(system().dated_by), hint: say("file_date_hint") };
    fill(
      byId("event-facts"),
      fieldGrid([systemField(systems, system()), date], choices, "", changed),
      fieldGrid(known.filter(isCommon), options, "/options", changed),
      folded(say("file_options"), FILE_FIELDS, choices, "", changed),
      folded(say("system_options"), known.filter(isRare), options, "/options", changed),
    );
  }

  acceptDrops(take);
  onFileChosen(byId("choose"), byId("file"), take);
  byId("sample").addEventListener("click", takeSample);
  byId("download-csv").addEventListener("click", () => report("csv"));
  byId("download-html").addEventListener("click", () => report("html"));
  return {
    draw() {
      drawInputs();
      if (!answer) return rate();
      fill(byId("event-status"), say("file_rated", file));
      return showAnswer();
    },
  };
}
