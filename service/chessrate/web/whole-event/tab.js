// The tab "Whole event": a file goes up, and everyone's new rating comes back.

import { noteList, playerName, rulesLine } from "../common/answer.js";
import { post } from "../common/api.js";
import { button, byId, el, fill } from "../common/dom.js";
import {
  asCommon,
  choiceField,
  choiceName,
  fieldGrid,
  folded,
  isCommon,
  isFilled,
  isRare,
  labelOf,
  readOn,
  sendable,
  systemField,
} from "../common/fields.js";
import { day, label, say } from "../common/words.js";
import { fileChooser } from "../files/chooser.js";
import { isMended } from "../files/file.js";
import { aliasList, remedies, withAlias } from "../files/remedies.js";
import { fetchKept, keep } from "../files/tab-store.js";
import { TYPING_PAUSE_MS, formOf, readingFields, uploader } from "../files/upload.js";
import { correctionList, inForce, rematch } from "./corrections.js";
import { norms } from "./norms.js";
import { openPlayer } from "./player.js";
import { stakes } from "./stakes.js";
import { standings } from "./standings.js";
import { teamTable } from "./teams.js";

const FOR_NORMS = ["title", "womens_title", "federation", "sex"];
const ON_THE_LIST = "list_columns";

/** The choices that leave games out, or rate them otherwise than the system would. */
const narrowingFields = () => [
  { name: "event", type: "text", hint: say("event_hint") },
  choiceField("time_control"),
  choiceField("period", { choices: ["event"], hint: say("period_hint") }),
];

/** `addressed` is the system that the address names, if any. `toClubList` takes over the files. */
export async function wholeEvent({ systems, first, addressed, toClubList }) {
  const held = { files: [], list: null };
  const chooser = fileChooser("event", held, {
    takesSeveral: false,
    sample: "sample.trf",
    takeFiles,
    takeList,
    remove: (file) => (file === held.list ? takeList(null) : takeFiles([])),
  });
  const actions = {
    show,
    choose,
    alias: (name, person) => setAliases(withAlias(work.aliases, name, person)),
    takeAsList,
    toClubList: () => toClubList(held, system()),
  };
  const upload = uploader("event", "tournament", chooser, actions);
  const table = standings(showPlayer);
  // `rematch` says why the players' ids may have changed since the corrections were made.
  // `aside` holds the other systems' `options` and facts for `everyone`.
  const work = {
    choices: { system: first.id },
    options: {},
    everyone: {},
    aside: {},
    aliases: {},
    corrections: [],
    rematch: "",
    eventName: null,
    wasRated: false,
  };
  let answer = null;
  let names = new Map();
  let shownSystem = first.id;
  let replaced = null;
  let refreshPlayer = null;

  const named = (wanted) => systems.find(({ id }) => id === wanted);
  const system = () => named(work.choices.system);
  const wantsNorms = () => work.options.norms === "true";
  const playerFields = () =>
    readOn("tournament", system().player_fields, wantsNorms() ? FOR_NORMS : []);
  const neededOfAll = () => playerFields().filter((field) => field.required);
  const nameOf = (id) => names.get(id);
  const aliases = () => (Object.keys(work.aliases).length > 0 ? work.aliases : undefined);

  /** The file's players, under a system that asks nothing of them. */
  async function roster(send) {
    const plain = systems.find(
      (one) => ![...one.player_fields, ...one.options].some(({ required }) => required),
    );
    const choices = { ...work.choices, system: (plain ?? system()).id };
    const found = await send(formOf(held, choices, { aliases: aliases() }));
    const [before, now] = [work.eventName, found.file?.name];
    const isNewFile = work.rematch === "mended" || work.rematch === "other";
    if (isNewFile && (before && now ? before !== now : work.rematch === "other")) {
      for (const one of work.corrections) one.id = null;
    } else if (work.rematch) {
      rematch(
        work.corrections.filter(({ id }) => id !== null || work.rematch === "again"),
        found.players,
        work.rematch === "letters",
      );
    }
    work.rematch = "";
    remember();
    return found.players;
  }

  async function build(send) {
    const forAll = sendable(neededOfAll(), work.everyone);
    const isNeeded = Object.keys(forAll).length > 0;
    const everyone =
      isNeeded || (work.rematch && work.corrections.length > 0) ? await roster(send) : [];
    const players = new Map(
      inForce(work.corrections, system().id).map(({ id, values }) => [
        id,
        sendable(playerFields(), values),
      ]),
    );
    for (const { id } of isNeeded ? everyone : [])
      players.set(id, { ...forAll, ...players.get(id) });
    work.rematch = "";
    const options = sendable(readOn("tournament", system().options), work.options);
    return formOf(held, work.choices, {
      aliases: aliases(),
      players: [...players].map(([id, facts]) => ({ id, ...facts })),
      options,
    });
  }

  function remember() {
    keep("event.work", work);
    const remove = (one) => {
      work.corrections = work.corrections.filter((other) => other !== one);
      rate();
    };
    const applyAgain = () => {
      work.rematch = "again";
      rate();
    };
    fill(
      byId("corrections"),
      correctionList(
        work.corrections.filter((one) => one.system === system().id),
        remove,
        applyAgain,
      ),
      aliasList(work.aliases, setAliases),
    );
  }

  function rate(pause = 0) {
    remember();
    return upload.rate(build, pause);
  }

  /** What narrows the table stands above it, as the fields themselves may be out of sight. */
  function narrowings({ rounds = [] }) {
    const line = (name, text) =>
      el(
        "p",
        { class: "banner" },
        text,
        " ",
        button(say("undo"), () => choose({ [name]: "" })),
      );
    return [
      isFilled(work.choices.rounds) &&
        line("rounds", say("only_rounds", { rounds: rounds.join(", ") })),
      narrowingFields()
        .filter(({ name }) => isFilled(work.choices[name]))
        .map((field) =>
          line(field.name, `${labelOf(field)}: ${choiceName(field, work.choices[field.name])}.`),
        ),
    ];
  }

  function show(next) {
    answer = next;
    byId("event-result").hidden = !answer;
    if (!answer) return;
    const { players, summary } = answer;
    const remarks = (isWanted) =>
      noteList(answer.notes.filter(isWanted), nameOf, (note) => remedies(note, actions));
    const isUrgent = (note) =>
      note.level !== "info" || note.code === ON_THE_LIST || remedies(note, actions);
    names = new Map(players.map((player) => [player.id, playerName(player)]));
    Object.assign(work, { eventName: answer.file?.name, wasRated: true });
    replaced = null;
    remember();
    fill(byId("event-title"), answer.file?.name || held.files[0].name);
    fill(
      byId("event-summary"),
      el("p", {}, say("event_summary", { ...summary, date: day(answer.date) })),
      narrowings(summary),
      held.list &&
        el(
          "p",
          {},
          say("list_matched", { found: summary.listed?.length ?? 0, players: summary.players }),
        ),
      rulesLine(answer, system()),
      remarks(isUrgent),
    );
    fill(
      byId("event-notes"),
      teamTable(answer.teams, table.showTeam),
      norms(players, nameOf),
      stakes(players, nameOf, system()),
      remarks((note) => !isUrgent(note)),
    );
    // They follow a table that may be hundreds of rows long.
    const jump = (part) =>
      button(`${part.textContent} ↓`, () => part.scrollIntoView(), { class: "quiet" });
    fill(byId("event-parts"), [...byId("event-notes").querySelectorAll("h3")].map(jump));
    refreshPlayer?.();
    table.show({
      answer,
      system: system(),
      corrected: new Set(inForce(work.corrections, system().id).map(({ id }) => id)),
      listed: new Set(summary.listed),
    });
  }

  async function correct(id, values) {
    const isTheirs = (one) => one.id === id && one.system === system().id;
    const [former, at] = [
      work.corrections.filter(isTheirs),
      answer.players.findIndex((player) => player.id === id),
    ];
    const fresh =
      Object.keys(sendable(playerFields(), values)).length > 0
        ? [{ system: system().id, id, name: nameOf(id), at, values }]
        : [];
    // Entered before the answer comes, so that a second correction cannot drop it.
    work.corrections = [...fresh, ...work.corrections.filter((one) => !isTheirs(one))];
    const error = await rate();
    if (
      error?.faults?.some(({ pointer }) => /^\/players\/0(\/|$)/.test(pointer)) &&
      work.corrections[0] === fresh[0]
    ) {
      work.corrections = [...work.corrections.slice(1), ...former];
      rate();
    }
    if (error) throw error;
  }

  function showPlayer(id) {
    const explain = () => post("tournament", upload.likeShown({ explain: "true" }));
    const correction =
      inForce(work.corrections, system().id).find((one) => one.id === id)?.values ?? {};
    const event = {
      system: system(),
      fields: playerFields(),
      answer: () => answer,
      nameOf,
      correct: (values) => correct(id, values),
      explain,
      correction,
    };
    refreshPlayer = openPlayer(id, event, () => {
      refreshPlayer = null;
      table.focus(id);
    });
  }

  async function hold(changes) {
    Object.assign(held, changes);
    chooser.draw();
    const kept = Object.entries(changes).map(([name, value]) => keep(`event.${name}`, value));
    Promise.all(kept).then((all) => (byId("event-unkept").hidden = all.every(Boolean)));
    await rate();
    // On a phone the result starts below the screen.
    if (answer) byId("event-title").scrollIntoView({ block: "nearest" });
  }

  function takeList(list) {
    hold({ list, files: held.files.filter(({ isSample }) => !isSample || !list) });
  }

  function takeFiles(files) {
    const [[before], [file]] = [held.files, files];
    const isSame =
      before &&
      file &&
      (before.text && file.text ? isMended(before.text, file.text) : before.name === file.name);
    replaced = { files: held.files, work: structuredClone(work) };
    // What was chosen for one event must not narrow or date the next.
    if (work.wasRated && !isSame)
      Object.assign(work, {
        options: { ...work.options, total_rounds: "" },
        choices: { system: work.choices.system },
        aliases: {},
        wasRated: false,
      });
    work.rematch = isSame && work.rematch !== "other" ? "mended" : "other";
    table.reset();
    upload.clear();
    drawInputs();
    hold({ files });
  }

  /** The event that a members list was dropped on comes back as it was. */
  function takeAsList(list) {
    Object.assign(work, replaced?.work);
    held.files = replaced?.files ?? [];
    replaced = null;
    drawInputs();
    takeList(list);
  }

  function setAliases(next) {
    work.aliases = next;
    work.rematch ||= "reread";
    rate();
  }

  function choose(choices) {
    Object.assign(work.choices, choices);
    changed({ name: Object.keys(choices)[0], type: "choice" });
    drawInputs();
  }

  function switchSystem() {
    const { [work.choices.system]: back, ...others } = work.aside;
    if (work.choices.system === shownSystem) return;
    work.aside = { ...others, [shownSystem]: { options: work.options, everyone: work.everyone } };
    Object.assign(work, { options: {}, everyone: {} }, back);
    shownSystem = work.choices.system;
  }

  function changed({ name, type }) {
    if (name === "system") {
      switchSystem();
      upload.clear();
    }
    if (name === "system" || name === "norms") {
      drawInputs();
      byId("event-facts").querySelector(`[name=${name}]`).focus();
    }
    if (name === "encoding") work.rematch ||= "letters";
    else if ([...readingFields(), ...narrowingFields()].some((field) => field.name === name))
      work.rematch ||= "reread";
    rate(type === "choice" ? 0 : TYPING_PAUSE_MS);
  }

  function drawInputs() {
    const known = readOn("tournament", system().options).map(
      asCommon(wantsNorms() ? ["total_rounds"] : []),
    );
    const date = {
      name: "date",
      type: "date",
      label: label("fields", system().dated_by),
      hint: say("file_date_hint"),
    };
    const ofTheFile = [{ name: "rounds", type: "text" }, ...narrowingFields(), ...readingFields()];
    shownSystem = system().id;
    fill(
      byId("event-facts"),
      fieldGrid([systemField(system()), date], work.choices, "", changed),
      fieldGrid(known.filter(isCommon), work.options, "/options", changed),
      neededOfAll().map((field) =>
        fieldGrid([{ ...field, hint: say("for_everyone") }], work.everyone, "/everyone", changed),
      ),
      folded(say("file_options"), ofTheFile, work.choices, "", changed),
      folded(say("system_options"), known.filter(isRare), work.options, "/options", changed),
    );
  }

  const kept = await fetchKept("event.work");
  if (named(kept?.choices.system)) Object.assign(work, kept);
  shownSystem = work.choices.system;
  work.choices.system = addressed?.id ?? shownSystem;
  switchSystem();
  for (const name of ["files", "list"])
    held[name] = (await fetchKept(`event.${name}`)) ?? held[name];
  await chooser.restore();
  for (const format of ["csv", "html"]) {
    byId(`download-${format}`).addEventListener("click", () =>
      upload.report(format, { order: table.order() }),
    );
  }
  return {
    chooser,
    draw() {
      chooser.draw();
      drawInputs();
      rate();
    },
  };
}
