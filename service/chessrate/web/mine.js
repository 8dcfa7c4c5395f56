// The tab "My rating": one player's rounds, recalculated as they type.

import { changeMark, details, headline, noteList, rulesLine, stepList } from "./answer.js";
import { latestOnly } from "./api.js";
import { ask } from "./ask.js";
import { blankCalculation, fromFragment } from "./calculation.js";
import { chart } from "./chart.js";
import { button, byId, el, fill } from "./dom.js";
import { clearFaults, showRefusal } from "./faults.js";
import { fieldGrid, folded, isCommon, isRare, readOn, systemField } from "./fields.js";
import { drawRounds, focusRound, playedOutcome, showOutcomes, stakesOutcome } from "./rounds.js";
import { savedTournaments } from "./saved.js";
import { readDraft, writeDraft } from "./shelf.js";
import { number, say } from "./words.js";

const TYPING_PAUSE_MS = 250;

function showInstead(...content) {
  showOutcomes(new Map());
  fill(byId("result"), content);
  fill(byId("running"));
  byId("working").hidden = true;
}

function showAnswer({ answer, played, pending, refusal }, system) {
  if (refusal) showRefusal(byId("inputs"), refusal);
  else clearFaults(byId("inputs"));
  if (played.length === 0) showInstead(el("p", { class: "empty" }, say("enter_rounds")));
  showOutcomes(
    new Map([
      ...played.map(({ at, row }) => [at, playedOutcome(row, system)]),
      ...pending.map(({ at, row }) => [at, stakesOutcome(row, system)]),
    ]),
  );
  const open = pending.map(({ at }) => at + 1).join(", ");
  // The stakes rest on assumptions too, even before the first result.
  const notes = played.length ? answer.notes : (pending[0]?.row.notes ?? []);
  if (played.length === 0) {
    if (pending[0]?.row.rules) byId("result").append(rulesLine(pending[0].row, system), noteList(notes) || "");
    return;
  }
  fill(
    byId("result"),
    headline(answer, system),
    details(answer),
    open && el("p", { class: "hint" }, say("rounds_open", { rounds: open })),
    chart(played.map(({ at, row }) => ({ round: at + 1, change: row.change })), system),
    rulesLine(answer, system),
    noteList(notes),
  );
  fill(byId("steps"), stepList(answer.steps));
  byId("working").hidden = false;
  fill(
    byId("running"),
    `${say("new_rating")} `,
    el("b", {}, number(answer.rating_after)),
    answer.change !== null && [" ", changeMark(answer.change, system)],
    answer.rules.standing === "estimate" && [" ", el("span", { class: "badge estimate" }, say("standing.estimate"))],
  );
}

/** `place` tells the drafts of differently embedded pages apart. `warn` shows a message's key. */
export function myRating({ systems, first, place, warn }) {
  const nextSignal = latestOnly();
  const systemOf = (calculation) => systems.find(({ id }) => id === calculation.system);
  const desk = { systems, calculation: blankCalculation(first.id), opened: undefined, open, markSaved };
  const saved = savedTournaments(desk);

  async function recalculate(pause = 0) {
    const signal = nextSignal();
    byId("mine").setAttribute("aria-busy", "true");
    await new Promise((resolve) => setTimeout(resolve, pause));
    const system = systemOf(desk.calculation);
    try {
      signal.throwIfAborted();
      showAnswer((await ask(desk.calculation, system, signal)) ?? { played: [], pending: [] }, system);
    } catch (error) {
      if (signal.aborted) return;
      const again = error.wordsKey && button(say("try_again"), () => recalculate());
      showInstead(el("div", { role: "alert" }, showRefusal(byId("inputs"), error)), again);
      // On a phone, both the result and the field at fault may be off the screen.
      if (byId("inputs").querySelector("[aria-invalid]")) fill(byId("running"), say("correct_marked"));
    }
    byId("mine").removeAttribute("aria-busy");
  }

  function keep() {
    writeDraft(place, desk.calculation, desk.opened);
    // A reload must bring back the edited calculation, not the link's.
    if (fromFragment(location.hash)) history.replaceState(null, "", location.pathname + location.search);
    warn();
    saved.draw();
  }

  function changed(field) {
    if (field?.name === "system") {
      // An option's meaning depends on its system.
      desk.calculation.options = {};
      drawInputs();
      showInstead();
      byId("facts").querySelector("select").focus();
    }
    keep();
    saved.clearStatus();
    recalculate(TYPING_PAUSE_MS);
  }

  function drawInputs() {
    const { calculation } = desk;
    const system = systemOf(calculation);
    const [player, options] = [readOn("update", system.player_fields), readOn("update", system.options)];
    const date = { name: "date", type: "date", label: say(system.dated_by), hint: say("date_hint") };
    fill(
      byId("facts"),
      fieldGrid([systemField(systems, system), date], calculation, "", changed),
      fieldGrid(options.filter(isCommon), calculation.options, "/options", changed),
      fieldGrid(player.filter(isCommon), calculation.player, "/player", changed),
      folded(say("more_about_you"), player.filter(isRare), calculation.player, "/player", changed),
      folded(say("system_options"), options.filter(isRare), calculation.options, "/options", changed),
    );
    drawRounds(calculation.games, system, changed);
  }

  function draw() {
    drawInputs();
    showInstead();
    saved.draw();
    saved.clearStatus();
    recalculate();
  }

  function open(calculation, key) {
    Object.assign(desk, { calculation, opened: key });
    keep();
    draw();
    byId("facts").querySelector("select").focus();
  }

  function markSaved(key) {
    desk.opened = key;
    keep();
  }

  /** Tells whether the address holds a calculation that can be shown. */
  function followLink() {
    const link = fromFragment(location.hash);
    const trouble = link && (link.trouble ?? (!systemOf(link.entry.calculation) && "not_offered"));
    warn(trouble ? `link_${trouble}` : undefined);
    if (link && !trouble) Object.assign(desk, { calculation: link.entry.calculation, opened: undefined });
    return link && !trouble;
  }

  const draft = readDraft(place);
  if (draft && systemOf(draft.calculation)) {
    Object.assign(desk, { calculation: draft.calculation, opened: String(draft.opened) });
  }
  followLink();
  window.addEventListener("hashchange", () => followLink() && (draw(), byId("tab-mine").click()));
  byId("add-round").addEventListener("click", () => {
    const { games } = desk.calculation;
    games.push({});
    drawRounds(games, systemOf(desk.calculation), changed);
    focusRound(games.length - 1);
    keep();
    recalculate();
  });
  return { draw };
}
