// The tab "Club list": a club keeps its games here, and gets its rating list.

import { noteList, playerName, rulesLine } from "../common/answer.js";
import { post } from "../common/api.js";
import { button, byId, el, fill, onFileChosen } from "../common/dom.js";
import {
  asCommon,
  choiceField,
  fieldBox,
  folded,
  isCommon,
  isFilled,
  isRare,
  readOn,
  sendable,
  systemField,
} from "../common/fields.js";
import { day, say } from "../common/words.js";
import { fileChooser } from "../files/chooser.js";
import { settingsOf } from "../files/file.js";
import { aliasList, remedies, withAlias } from "../files/remedies.js";
import { TYPING_PAUSE_MS, formOf, readingFields, uploader } from "../files/upload.js";
import { clubChanges } from "./changes.js";
import { curves } from "./chart.js";
import { comparison } from "./comparison.js";
import { openMember } from "./member.js";
import { listView, rankingTable } from "./ranking.js";
import { blankClub } from "./store.js";

const FIRST_CURVES = 3;

/** `addressed` is the system that the address names, if any. */
export async function clubList({ systems, first, addressed }) {
  const named = (wanted) => systems.find(({ id }) => id === wanted);
  const club = blankClub(first.id);
  const changes = clubChanges(club, { isOffered: named, addressed, changed: draw });
  const chooser = fileChooser("club", club, {
    takesSeveral: true,
    sample: "club.csv",
    takeFiles: changes.addFiles,
    takeList: changes.setList,
    remove: changes.remove,
  });
  const actions = {
    show,
    choose,
    alias: (name, person) => changes.setAliases(withAlias(club.aliases, name, person)),
    takeAsList: (file) => changes.setList(file, [file]),
  };
  const upload = uploader("club", "history", chooser, actions);
  const askAgain = (fields, signal) =>
    post("history", upload.likeShown({ with_history: "false", ...fields }), { signal });
  const comparer = comparison(systems, askAgain);
  let view = null;
  let isDue = false;

  const system = () => named(club.settings.system);
  /** What only the chosen system keeps. */
  const own = () => (club.settings.systems[system().id] ??= { choices: {}, options: {} });
  /** The settings of the list that is carried on, which hold where the fields are empty. */
  const kept = () => (club.list ? settingsOf(club.list) : {});
  const optionFields = () =>
    readOn("history", system().options)
      .filter(({ name }) => name !== "initial_rating")
      .map(asCommon(["k"]))
      .map((field) => ({ ...field, default: kept().options?.[field.name] ?? field.default }));

  function rate(pause = 0) {
    const build = () =>
      formOf(
        club,
        { system: system().id, ...club.settings.choices, ...own().choices },
        { options: sendable(optionFields(), own().options), aliases: club.aliases },
      );
    return upload.rate(build, pause);
  }

  function charted() {
    const ticked = view.answer.players.filter(({ id }) => club.settings.charted.includes(id));
    return ticked.length > 0 || view.isTicked ? ticked : view.answer.players.slice(0, FIRST_CURVES);
  }

  function drawCurves() {
    const box = byId("curves");
    if (view && box.clientWidth) fill(box, curves(charted(), view, box.clientWidth));
  }

  function chart(id, isOn) {
    const others = charted()
      .map((player) => player.id)
      .filter((one) => one !== id);
    club.settings.charted = isOn ? [...others, id] : others;
    view.isTicked = true;
    changes.saveSettings();
    drawCurves();
  }

  /** The games are most of a large answer, so they are fetched when a member is first opened. */
  const fetchGames = async () => (view.games ??= (await askAgain({ with_games: "true" })).games);

  function drawTable() {
    const open = (player) => openMember(player, view, fetchGames, actions.alias);
    fill(
      byId("club-table"),
      rankingTable(view, byId("club-find").value, { charted: charted(), chart, open }),
    );
  }

  function useK(k) {
    Object.assign(own().options, { k: String(k), k_rules: [], preset: "" });
    choose({});
  }

  function show(answer) {
    view = answer && listView(answer, system());
    byId("club-result").hidden = !answer;
    comparer.clear();
    if (!answer) return;
    const { title, date } = club.settings.choices;
    const names = new Map(answer.players.map((player) => [player.id, playerName(player)]));
    const remarks = (isWarning) =>
      noteList(
        answer.notes.filter(({ level }) => (level === "warning") === isWarning),
        (id) => names.get(id),
        (note) => remedies(note, actions),
      );
    fill(byId("club-title"), title?.trim() || say("rating_list"));
    fill(
      byId("club-summary"),
      el("p", {}, say("club_summary", { ...answer.summary, date: day(answer.date) })),
      el(
        "p",
        {},
        answer.rule,
        answer.since && ` · ${say("changes_since", { date: day(answer.since) })}`,
      ),
      isFilled(date) &&
        el(
          "p",
          { class: "banner" },
          say("later_games_left_out", { date: day(date) }),
          " ",
          button(say("show_latest"), () => choose({ date: "" })),
        ),
      rulesLine(answer, system()),
      remarks(true),
    );
    fill(byId("club-notes"), remarks(false));
    drawCurves();
    drawTable();
  }

  function choose({ system: wanted = club.settings.system, ...choices }) {
    club.settings.system = wanted;
    Object.assign(club.settings.choices, choices);
    changes.saveSettings();
    draw();
  }

  function changed(field) {
    if (field.name === "system") {
      upload.clear();
      drawInputs();
      byId("club-facts").querySelector("select").focus();
    }
    changes.saveSettings();
    rate(field.type === "choice" ? 0 : TYPING_PAUSE_MS);
  }

  function drawInputs() {
    const { choices } = club.settings;
    const boxes = (fields, values, base = "") =>
      fields.map((field) => fieldBox(field, values, base, changed));
    const ofTheSystem = [
      {
        name: "initial_rating",
        type: "rating",
        default: kept().options?.initial_rating,
        hint: say("initial_hint"),
      },
      choiceField("period", { default: kept().period ?? system().period }),
    ];
    const ofTheList = [
      { name: "title", type: "text", label: say("list_title"), hint: say("list_title_hint") },
      { name: "since", type: "date", hint: say("since_hint") },
    ];
    const rarer = [
      { name: "date", type: "date", label: say("list_date"), hint: say("list_date_hint") },
      { name: "min_games", type: "integer", minimum: 0 },
      { name: "active_only", type: "boolean", hint: say("active_hint") },
      choiceField("time_control"),
    ];
    fill(
      byId("club-facts"),
      el(
        "div",
        { class: "grid" },
        boxes([systemField(system())], club.settings),
        boxes(optionFields().filter(isCommon), own().options, "/options"),
        boxes(ofTheSystem, own().choices),
        boxes(ofTheList, choices),
      ),
      folded(say("list_options"), rarer, choices, "", changed),
      folded(say("reading_options"), readingFields(), choices, "", changed),
      folded(
        say("system_options"),
        optionFields().filter(isRare),
        own().options,
        "/options",
        changed,
      ),
    );
  }

  function draw() {
    chooser.draw();
    changes.warn();
    drawInputs();
    fill(byId("club-aliases"), aliasList(club.aliases, changes.setAliases));
    // Years of games are not sent while another tab of the page is in use.
    isDue = byId("club").hidden;
    if (!isDue) rate();
  }

  await Promise.all([changes.restore(), chooser.restore()]);
  for (const format of ["csv", "html"])
    byId(`club-${format}`).addEventListener("click", () => upload.report(format));
  byId("compare").addEventListener("click", () => comparer.run(system(), useK));
  byId("club-find").addEventListener("input", drawTable);
  byId("club-export").addEventListener("click", changes.exportAll);
  byId("club-erase").addEventListener("click", changes.eraseAll);
  onFileChosen(byId("club-import"), byId("club-import-file"), async (file) => {
    for (const one of await chooser.read([file])) changes.importFile(one);
  });
  byId("tab-club").addEventListener("click", () => (isDue ? draw() : drawCurves()));
  window.addEventListener("resize", drawCurves);
  return { chooser, draw, takeOver: changes.takeOver };
}
