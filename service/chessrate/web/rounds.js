// The rows of "My rating": one a round, each with what the API says of it.

import { changeMark, reasonOf } from "./answer.js";
import { RESULTS } from "./calculation.js";
import { button, byId, el, fill, freshId } from "./dom.js";
import { anyFilled, fieldBox, fieldGrid, isCommon, isRare, labelOf, readOn } from "./fields.js";
import { expectation, say } from "./words.js";

export const SYMBOLS = { win: "1", draw: "½", loss: "0", not_played: "–" };

/** The game fields that are typed. The result has its own buttons. */
export const gameFields = (system) => readOn("update", system.game_fields).filter(({ name }) => name !== "result");

function resultButtons(game, changed) {
  const name = freshId();
  const choice = (result) => {
    const onchange = () => {
      game.result = result;
      changed();
    };
    const label = say(`choice.${result}`);
    const input = el("input", { type: "radio", name, checked: game.result === result, "aria-label": label, onchange });
    return el("label", { title: label }, input, el("span", { "aria-hidden": "true" }, SYMBOLS[result]));
  };
  return el("div", { class: "results", role: "radiogroup", "aria-label": say("field.result") }, RESULTS.map(choice));
}

function row(game, at, fields, changed, remove) {
  const [base, title] = [`/games/${at}`, say("round", { round: at + 1 })];
  const opponent = fields.find(({ name }) => name === "opponent_rating");
  const others = fields.filter((field) => field !== opponent);
  const rare = others.filter(isRare);
  const more = el(
    "details",
    { class: "more", open: anyFilled(rare, game) },
    el("summary", { "aria-label": `${title}: ${say("more_on_round")}`, title: say("more_on_round") }, "⋯"),
    fieldGrid(rare, game, base, changed),
  );
  return el(
    "li",
    {},
    el(
      "div",
      { class: "round", role: "group", "aria-label": title },
      el("span", { class: "number", "aria-hidden": "true" }, String(at + 1)),
      fieldBox({ ...opponent, label: `${title}: ${labelOf(opponent)}` }, game, base, changed, true),
      resultButtons(game, changed),
      button("×", () => remove(at), { class: "icon quiet", "aria-label": say("remove_round", { round: at + 1 }) }),
      fieldGrid(others.filter(isCommon), game, base, changed, true),
      el("p", { class: "outcome" }),
      more,
    ),
  );
}

export function drawRounds(games, system, changed) {
  const remove = (at) => {
    games.splice(at, 1);
    drawRounds(games, system, changed);
    focusRound(Math.min(at, games.length - 1));
    changed();
  };
  const fields = gameFields(system);
  fill(byId("rounds"), games.map((game, at) => row(game, at, fields, changed, remove)));
}

export function focusRound(at) {
  (byId("rounds").children[at]?.querySelector("input") ?? byId("add-round")).focus();
}

const expected = (value) =>
  typeof value === "number" && el("span", {}, say("expected", { score: expectation(value) }));

export function playedOutcome(row, system) {
  const reason = row.reason === "bye" ? say("choice.not_played") : reasonOf(row);
  return [
    reason ? el("span", {}, reason) : expected(row.expected_score),
    typeof row.change === "number" && changeMark(row.change, system),
  ];
}

/** For a round without a result: what each result would bring. */
export function stakesOutcome({ expected_score, stakes = {} }, system) {
  const stake = ([result, change]) => el("span", {}, `${say(`choice.${result}`)} `, changeMark(change, system));
  return [expected(expected_score), Object.entries(stakes).map(stake)];
}

/** `outcomes` maps a round's place in the list to its nodes. Other rounds are cleared. */
export function showOutcomes(outcomes) {
  byId("rounds").querySelectorAll(".outcome").forEach((node, at) => fill(node, outcomes.get(at)));
}
