// One player of an event: their games, the working, and the form that corrects their facts.

import {
  SYMBOLS,
  changeMark,
  playerName,
  countsAs,
  details,
  headline,
  noteList,
  reasonOf,
  stepList,
} from "../common/answer.js";
import { openSheet } from "../common/dialog.js";
import { button, el, fill } from "../common/dom.js";
import { clearFaults, showRefusal } from "../common/faults.js";
import { fieldGrid, folded, isCommon } from "../common/fields.js";
import { NOTHING, expectation, label, number, say } from "../common/words.js";

const MARKS = { ...SYMBOLS, forfeit_win: "+", forfeit_loss: "−", unfinished: "*", bye: NOTHING };
const HEADINGS = ["round", "opponent", "result", "expected", "change"];

function gameTable(games, nameOf, system) {
  const row = (game) => {
    const facts = [
      game.opponent_id !== null && number(game.opponent_rating),
      countsAs(game),
      game.color && say(`with_${game.color}`),
      (game.board ?? null) !== null && `${label("fields", "board")} ${game.board}`,
    ];
    return el(
      "tr",
      {},
      el("td", {}, number(game.round)),
      el(
        "td",
        { class: "name" },
        game.opponent_id !== null && (nameOf(game.opponent_id) ?? game.opponent_id),
        el("p", { class: "hint" }, [...facts, reasonOf(game)].filter(Boolean).join(" · ")),
      ),
      el("td", { title: label("results", game.result) }, MARKS[game.result]),
      el("td", {}, expectation(game.expected_score)),
      el("td", {}, changeMark(game.change, system)),
    );
  };
  const heading = (key) =>
    el("th", { scope: "col", class: key === "opponent" && "name" }, say(`column.${key}`));
  const table = el(
    "table",
    {},
    el("thead", {}, el("tr", {}, HEADINGS.map(heading))),
    el("tbody", {}, games.map(row)),
  );
  return el("div", { class: "scroll" }, table);
}

/**
 * `event` has `answer()`, `system`, `fields`, `nameOf(id)`, `correction`, and `correct(values)`
 * and `explain()`, which rate the file again and may throw the API's refusal.
 * Gives the function to call when the event has been rated again.
 */
export function openPlayer(id, event, onclose) {
  const { system, fields } = event;
  const current = () => event.answer().players.find((player) => player.id === id);
  const [figures, steps, status] = [
    el("div"),
    el("div"),
    el("div", { class: "status", role: "status" }),
  ];
  const values = structuredClone(event.correction);
  const showWorking = () => working.open && attempt(explain, steps);
  let isCorrecting = false;

  function draw() {
    const player = current();
    const notes = event.answer().notes.filter((note) => note.players?.includes(id));
    fill(
      figures,
      headline(player, system, notes),
      details(player),
      gameTable(player.games, event.nameOf, system),
      noteList(notes),
    );
  }

  async function explain() {
    const player = (await event.explain()).players.find((one) => one.id === id);
    return stepList(
      player.steps,
      player.games.map((game, at) => ({ round: game.round ?? at + 1, reason: reasonOf(game) })),
    );
  }

  async function correct() {
    isCorrecting = true;
    try {
      await event.correct(structuredClone(values));
    } catch (error) {
      // One that failed for want of a connection is sent again when that returns.
      isCorrecting = Boolean(error.wordsKey);
      throw error;
    }
    return say("corrected_done");
  }

  function refresh() {
    if (!current()) return dialog.close();
    draw();
    showWorking();
    if (!isCorrecting) return;
    isCorrecting = false;
    clearFaults(form);
    fill(status, say("corrected_done"));
  }

  async function attempt(action, place) {
    fill(place, say("rating_now"));
    try {
      fill(place, await action());
    } catch (error) {
      if (error.name !== "AbortError") fill(place, showRefusal(form, error));
    }
  }

  const known = current().player_after;
  const isShown = (field) => isCommon(field) || field.name === "k";
  // What the file said, so that an empty field does not look like an unknown fact.
  const fromFile = {
    rating: current().rating_before,
    birth_year: known.birth_year ?? known.birth_date?.slice(0, 4),
  };
  const shown = fields.filter(isShown).map((field) => {
    const value = field.name in values ? null : fromFile[field.name];
    return { ...field, placeholder: value?.toString() };
  });
  const onsubmit = (submitted) => {
    submitted.preventDefault();
    attempt(correct, status);
  };
  const form = el(
    "form",
    { onsubmit },
    el("h3", {}, say("correct_title")),
    el("p", { class: "hint" }, say("correct_hint")),
    // The player in hand is always sent as the first of the extras.
    fieldGrid(shown, values, "/players/0", () => fill(status), true),
    folded(
      say("more_facts"),
      fields.filter((field) => !isShown(field)),
      values,
      "/players/0",
      () => fill(status),
    ),
    status,
    el(
      "div",
      { class: "buttons" },
      el("button", { class: "primary" }, say("apply")),
      button(say("close"), () => dialog.close()),
    ),
  );
  const working = el(
    "details",
    { ontoggle: showWorking },
    el("summary", {}, say("show_working")),
    steps,
  );
  draw();
  const dialog = openSheet(playerName(current()), [figures, working, form]);
  window.addEventListener("online", showWorking);
  dialog.addEventListener("close", () => {
    window.removeEventListener("online", showWorking);
    onclose();
  });
  return refresh;
}
