// The tab "Club list": all of a club's games go up, and its rating list comes back.

import { changeMark, noteList, rulesLine } from "../common/answer.js";
import { latestOnly, post } from "../common/api.js";
import { curves } from "./chart.js";
import { byId, el, fill, table } from "../common/dom.js";
import { fetchKept, keep } from "../common/database.js";
import {
  fieldGrid,
  folded,
  isCommon,
  isRare,
  readOn,
  sendable,
  systemField,
} from "../common/fields.js";
import { fileSource } from "../files/chooser.js";
import { plain, playerName } from "../whole-event/standings.js";
import { READING_FIELDS, TYPING_PAUSE_MS, formOf, uploader } from "../files/upload.js";
import { NOTHING, day, number, plainly, say } from "../common/words.js";

const PERIODS = ["game", "day", "week", "month", "event"];
const COMPARED = ["elo", "glicko", "glicko2", "trueskill", "dwz", "fide"];
// These are for one event, or have a field of their own here.
const NOT_FOR_A_LIST = /^(norm|host_|tiebreaks|unrated_rating|initial_rating|sequential)/;
const OF_OTHER_SIZE = ["trueskill", "ingo"];
const FIRST_CURVES = 3;
const MOST_ROWS = 500;

export async function clubList({ systems, first }) {
  const source = fileSource("club", {
    takesSeveral: true,
    sample: "club.csv",
    changed: sourceChanged,
  });
  const upload = uploader("club", "history", source, { nameColumns, show });
  const nextComparison = latestOnly();
  const work = { choices: { system: first.id }, options: {}, charted: null };
  let answer = null;

  const named = (wanted) => systems.find(({ id }) => id === wanted);
  const system = () => named(work.choices.system);
  const optionFields = () =>
    readOn("tournament", system().options).filter(({ name }) => !NOT_FOR_A_LIST.test(name));
  const whole = (value) =>
    value !== null && system().id !== "trueskill" ? Math.round(value) : value;

  function rate(pause = 0) {
    keep("club.work", work);
    return upload.rate(
      () => formOf(source, work.choices, { options: sendable(optionFields(), work.options) }),
      pause,
    );
  }

  function drawCurves() {
    const chosen = answer.players.filter(({ id }) => work.charted.includes(id));
    fill(
      byId("curves"),
      curves(chosen, system(), byId("curves").clientWidth || byId("main").clientWidth),
    );
  }

  function row(player) {
    const onchange = ({ target }) => {
      work.charted = [
        ...work.charted.filter((id) => id !== player.id),
        ...(target.checked ? [player.id] : []),
      ];
      keep("club.work", work);
      drawCurves();
    };
    const tick = el("input", {
      type: "checkbox",
      checked: work.charted.includes(player.id),
      onchange,
    });
    const marks = ["provisional", "idle"]
      .filter((mark) => player[mark])
      .map((mark) => [" ", el("span", { class: "badge listed" }, say(`mark.${mark}`))]);
    const rating = el("b", {}, number(whole(player.rating)), player.index && `-${player.index}`);
    const figures = [player.played, player.wins + player.draws / 2, whole(player.peak)].map(
      (value) => number(value),
    );
    return [
      number(player.rank),
      [el("label", { class: "tick" }, tick, playerName(player)), marks],
      rating,
      changeMark(whole(player.change), system()),
      ...figures,
    ];
  }

  function drawTable() {
    const wanted = plain(byId("club-find").value.trim());
    const found = answer.players.filter((player) => plain(playerName(player)).includes(wanted));
    const headings = ["rank", "name", "rating", "change", "played", "points", "peak"].map((key) =>
      say(`column.${key}`),
    );
    const more = found.length > MOST_ROWS && el("p", { class: "hint" }, say("more_in_report"));
    fill(
      byId("club-table"),
      table(headings, found.slice(0, MOST_ROWS).map(row), [1], { id: "ranking" }),
      more,
    );
  }

  function show(next) {
    answer = next;
    byId("club-result").hidden = !answer;
    nextComparison();
    fill(byId("comparison"));
    if (!answer) return;
    const names = new Map(answer.players.map((player) => [player.id, playerName(player)]));
    if (!work.charted?.some((id) => names.has(id)))
      work.charted = answer.players.slice(0, FIRST_CURVES).map(({ id }) => id);
    const remarks = (isWarning) =>
      noteList(
        answer.notes.filter(({ level }) => (level === "warning") === isWarning),
        (id) => names.get(id),
      );
    const summary = say("club_summary", { ...answer.summary, date: day(answer.date) });
    fill(byId("club-summary"), el("p", {}, summary), rulesLine(answer, system()), remarks(true));
    fill(byId("club-notes"), remarks(false));
    drawCurves();
    drawTable();
  }

  async function predictionOf(other, signal) {
    if (other === system()) return answer.prediction;
    const isAlike = ![other.id, system().id].some((id) => OF_OTHER_SIZE.includes(id));
    // Under DWZ and FIDE a club without ratings would never get one, and so no score.
    const start = work.choices.initial_rating?.trim() || (system().id === "elo" ? "1500" : "");
    const changes = {
      system: other.id,
      period: "",
      with_history: "false",
      request: "{}",
      initial_rating: isAlike ? start : "",
    };
    return (await post("history", upload.likeShown(changes), { signal })).prediction;
  }

  async function compare() {
    const [signal, rows] = [nextComparison(), []];
    const headings = [
      say("field.system"),
      say("column.played"),
      say("column.log_loss"),
      say("column.brier"),
    ];
    fill(byId("comparison"), say("rating_now"));
    for (const other of new Set([system(), ...COMPARED.map(named).filter(Boolean)])) {
      try {
        const scores = await predictionOf(other, signal);
        rows.push([
          other.name,
          number(scores?.games),
          number(scores?.log_loss, 4, 4),
          number(scores?.brier, 4, 4),
        ]);
      } catch (error) {
        if (signal.aborted) return;
        const reason = el(
          "p",
          { class: "hint" },
          error.wordsKey ? say(error.wordsKey) : plainly(error.message),
        );
        rows.push([[other.name, reason], NOTHING, NOTHING, NOTHING]);
      }
      fill(
        byId("comparison"),
        table(headings, rows, [0], { id: "predictions" }),
        el("p", { class: "hint" }, say("compare_hint")),
      );
    }
  }

  function sourceChanged(what) {
    if (what === "files") {
      // A date chosen for the earlier files would silently leave the new games out.
      if (answer) delete work.choices.date;
      if (source.files.length === 0) work.choices = { system: work.choices.system };
      upload.clear();
      drawInputs();
    }
    rate();
  }

  function nameColumns(columns) {
    work.choices.columns = columns;
    drawInputs();
    rate();
  }

  function changed(field) {
    if (field.name === "system") {
      work.options = {};
      upload.clear();
      drawInputs();
      byId("club-facts").querySelector("select").focus();
    }
    rate(field.type === "choice" ? 0 : TYPING_PAUSE_MS);
  }

  function drawInputs() {
    const fields = [
      systemField(systems, system()),
      { name: "date", type: "date", label: say("list_date"), hint: say("list_date_hint") },
      { name: "period", type: "choice", choices: PERIODS, default: system().period },
      { name: "initial_rating", type: "rating", hint: say("initial_hint") },
    ];
    fill(
      byId("club-facts"),
      fieldGrid(fields, work.choices, "", changed),
      fieldGrid(optionFields().filter(isCommon), work.options, "/options", changed),
      folded(say("reading_options"), READING_FIELDS, work.choices, "", changed),
      folded(
        say("system_options"),
        optionFields().filter(isRare),
        work.options,
        "/options",
        changed,
      ),
    );
  }

  const kept = await fetchKept("club.work");
  if (named(kept?.choices.system)) Object.assign(work, kept);
  await source.restore();
  for (const format of ["csv", "html"])
    byId(`club-${format}`).addEventListener("click", () => upload.report(format));
  byId("compare").addEventListener("click", compare);
  byId("club-find").addEventListener("input", drawTable);
  byId("tab-club").addEventListener("click", () => answer && drawCurves());
  window.addEventListener("resize", () => answer && drawCurves());
  return {
    draw() {
      source.draw();
      drawInputs();
      rate();
    },
  };
}
