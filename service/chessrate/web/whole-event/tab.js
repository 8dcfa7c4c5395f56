// The tab "Whole event": a file goes up, and everyone's new rating comes back.

import { noteList, rulesLine } from "../common/answer.js";
import { post } from "../common/api.js";
import { correctionList, inForce, rematch } from "./corrections.js";
import { byId, el, fill } from "../common/dom.js";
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
import { openPlayer } from "./player.js";
import { norms, stakes } from "./norms.js";
import { fileSource } from "../files/chooser.js";
import { playerName, standings } from "./standings.js";
import { READING_FIELDS, TYPING_PAUSE_MS, formOf, uploader } from "../files/upload.js";
import { day, say } from "../common/words.js";

const FILE_FIELDS = [{ name: "rounds", type: "text" }, ...READING_FIELDS];
const FOR_NORMS = ["title", "federation", "sex"];

export async function wholeEvent({ systems, first }) {
  const source = fileSource("event", {
    takesSeveral: false,
    sample: "sample.trf",
    changed: sourceChanged,
  });
  const upload = uploader("event", "tournament", source, { nameColumns, show });
  const table = standings(showPlayer);
  // `rematch` says why the players' ids may have changed since the corrections were made.
  const work = {
    choices: { system: first.id },
    options: {},
    everyone: {},
    corrections: [],
    rematch: "",
    eventName: null,
    wasRated: false,
  };
  let answer = null;
  let names = new Map();

  const named = (wanted) => systems.find(({ id }) => id === wanted);
  const system = () => named(work.choices.system);
  const playerFields = () =>
    readOn("tournament", system().player_fields, work.options.norms === "true" ? FOR_NORMS : []);
  const neededOfAll = () => playerFields().filter((field) => field.required);
  const nameOf = (id) => names.get(id);

  /** The file's players, under a system that asks nothing of them. */
  async function roster(send) {
    const found = await send(
      formOf(source, { ...work.choices, system: (named("elo") ?? system()).id }, {}),
    );
    if (work.rematch === "other" && !(work.eventName && found.file?.name === work.eventName)) {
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
    return formOf(source, work.choices, {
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
    );
  }

  function rate(pause = 0) {
    remember();
    return upload.rate(build, pause);
  }

  function show(next) {
    answer = next;
    byId("event-result").hidden = !answer;
    if (!answer) return;
    const { players, summary } = answer;
    const remarks = (...levels) =>
      noteList(
        answer.notes.filter(({ level }) => levels.includes(level)),
        nameOf,
      );
    names = new Map(players.map((player) => [player.id, playerName(player)]));
    Object.assign(work, { eventName: answer.file?.name, wasRated: true });
    remember();
    fill(byId("event-title"), answer.file?.name || source.files[0].name);
    fill(
      byId("event-summary"),
      el("p", {}, say("event_summary", { ...summary, date: day(answer.date) })),
      work.choices.rounds?.trim() &&
        el("p", { class: "banner" }, say("only_rounds", { rounds: summary.rounds.join(", ") })),
      source.list &&
        el(
          "p",
          {},
          say("list_matched", { found: summary.listed?.length ?? 0, players: summary.players }),
        ),
      rulesLine(answer, system()),
      remarks("warning", "assumption"),
    );
    fill(
      byId("event-notes"),
      norms(players, nameOf),
      stakes(players, nameOf, system()),
      remarks("info"),
    );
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
    openPlayer(id, event, () => table.focus(id));
  }

  async function sourceChanged(what, [before]) {
    if (what === "files") {
      // What was chosen for one file must not narrow or date the next.
      if (work.wasRated) work.choices = { system: work.choices.system };
      const isMended = before && before.name === source.files[0]?.name;
      Object.assign(work, {
        wasRated: false,
        rematch: isMended && work.rematch !== "other" ? "mended" : "other",
      });
      table.reset();
      upload.clear();
      drawInputs();
    }
    await rate();
    // On a phone the result starts below the screen.
    if (answer) byId("event-title").scrollIntoView({ block: "nearest" });
  }

  function nameColumns(columns) {
    work.choices.columns = columns;
    drawInputs();
    changed({ name: "columns", type: "choice" });
  }

  function changed(field) {
    if (field.name === "system") {
      Object.assign(work, { options: {}, everyone: {} });
      upload.clear();
      drawInputs();
      byId("event-facts").querySelector("select").focus();
    }
    if (READING_FIELDS.some(({ name }) => name === field.name))
      work.rematch ||= field.name === "encoding" ? "letters" : "mended";
    rate(field.type === "choice" ? 0 : TYPING_PAUSE_MS);
  }

  function drawInputs() {
    const known = readOn("tournament", system().options);
    const date = {
      name: "date",
      type: "date",
      label: say(system().dated_by),
      hint: say("file_date_hint"),
    };
    fill(
      byId("event-facts"),
      fieldGrid([systemField(systems, system()), date], work.choices, "", changed),
      fieldGrid(known.filter(isCommon), work.options, "/options", changed),
      neededOfAll().map((field) =>
        fieldGrid([{ ...field, hint: say("for_everyone") }], work.everyone, "/everyone", changed),
      ),
      folded(say("file_options"), FILE_FIELDS, work.choices, "", changed),
      folded(say("system_options"), known.filter(isRare), work.options, "/options", changed),
    );
  }

  const kept = await fetchKept("event.work");
  if (named(kept?.choices.system)) Object.assign(work, kept);
  await source.restore();
  for (const format of ["csv", "html"]) {
    byId(`download-${format}`).addEventListener("click", () =>
      upload.report(format, { order: table.order() }),
    );
  }
  return {
    draw() {
      source.draw();
      drawInputs();
      rate();
    },
  };
}
