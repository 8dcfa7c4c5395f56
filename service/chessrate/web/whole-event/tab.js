// The tab "Whole event": a file goes up, and everyone's new rating comes back.

import { playerName } from "../common/answer.js";
import { post } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { readOn, sendable } from "../common/fields.js";
import { fileChooser } from "../files/chooser.js";
import { isMended } from "../files/file.js";
import { aliasList, withAlias } from "../files/remedies.js";
import { fetchKept, keep } from "../files/tab-store.js";
import { TYPING_PAUSE_MS, formOf, readingFields, uploader } from "../files/upload.js";
import { correctionList, inForce, rematch } from "./corrections.js";
import { drawForm, narrowingFields, playerFields } from "./inputs.js";
import { openPlayer } from "./player.js";
import { showResult } from "./result.js";
import { standings } from "./standings.js";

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
  // `aside` holds the other systems' `options`.
  const work = {
    choices: { system: first.id },
    options: {},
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
  const fields = () => playerFields(system(), work);
  const nameOf = (id) => names.get(id);
  const drawInputs = () => drawForm(system(), work, changed);

  const formWith = (players) =>
    formOf(held, work.choices, {
      aliases: work.aliases,
      players,
      options: sendable(readOn("tournament", system().options), work.options),
    });

  /** Finds the corrected players anew, by rating the file as it stands. */
  async function findCorrected(send) {
    const found = await send(formWith([]));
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
  }

  async function build(send) {
    if (work.rematch && work.corrections.length > 0) await findCorrected(send);
    const players = inForce(work.corrections, system().id).map(({ id, values }) => ({
      id,
      ...sendable(fields(), values),
    }));
    work.rematch = "";
    return formWith(players);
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

  function show(next) {
    answer = next;
    byId("event-result").hidden = !answer;
    if (!answer) return;
    names = new Map(answer.players.map((player) => [player.id, playerName(player)]));
    Object.assign(work, { eventName: answer.file?.name, wasRated: true });
    replaced = null;
    remember();
    showResult(answer, {
      system: system(),
      held,
      choices: work.choices,
      nameOf,
      actions,
      showTeam: table.showTeam,
    });
    refreshPlayer?.();
    table.show({
      answer,
      system: system(),
      corrected: new Set(inForce(work.corrections, system().id).map(({ id }) => id)),
      listed: new Set(answer.summary.listed),
    });
  }

  async function correct(id, values) {
    const isTheirs = (one) => one.id === id && one.system === system().id;
    const [former, at] = [
      work.corrections.filter(isTheirs),
      answer.players.findIndex((player) => player.id === id),
    ];
    const fresh =
      Object.keys(sendable(fields(), values)).length > 0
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
      fields: fields(),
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
    work.aside = { ...others, [shownSystem]: work.options };
    work.options = back ?? {};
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

  const kept = await fetchKept("event.work");
  if (named(kept?.choices.system)) Object.assign(work, kept);
  // Release 1.1 had a field of its own for the deviation of every player.
  if (kept?.everyone?.rd) work.options.assumed_rd ??= kept.everyone.rd;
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
