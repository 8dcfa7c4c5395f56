// The rows of "My rating": one a round, each with what the API says of it.

import { SYMBOLS, changeMark, countsAs, reasonOf } from "../common/answer.js";
import { RESULTS } from "./calculation.js";
import { button, byId, el, fill, freshId } from "../common/dom.js";
import {
  anyFilled,
  asCommon,
  fieldBox,
  fieldGrid,
  isCommon,
  isFilled,
  isRare,
  labelOf,
  readOn,
} from "../common/fields.js";
import { expectation, label, say } from "../common/words.js";

const FOR_A_NORM = ["opponent_title", "opponent_federation"];
// A second tap within this time lands on the next round's ×, which has moved under the finger.
const DOUBLE_TAP_MS = 700;

let lastRemoval = -Infinity;

/** The game fields that are typed. The result has its own buttons. */
export function gameFields(system, forNorm = false) {
  const fields = readOn(forNorm ? "outlook" : "update", system.game_fields).filter(
    ({ name }) => name !== "result" && name !== "bye",
  );
  return fields.map(asCommon(FOR_A_NORM));
}

function resultButtons(game, changed) {
  const name = freshId();
  const choice = (result) => {
    const set = (isOn) => {
      input.checked = isOn;
      if (isOn) game.result = result;
      else delete game.result;
      changed();
    };
    const onclick = () => set(game.result !== result);
    const onkeydown = ({ key }) =>
      ["Delete", "Backspace"].includes(key) && input.checked && set(false);
    const title = result === "not_played" ? say("not_played") : label("results", result);
    const input = el("input", {
      type: "radio",
      name,
      checked: game.result === result,
      "aria-label": title,
      onclick,
      onkeydown,
    });
    return el("label", { title }, input, el("span", { "aria-hidden": "true" }, SYMBOLS[result]));
  };
  return el(
    "div",
    { class: "results", role: "radiogroup", "aria-label": label("fields", "result") },
    RESULTS.map(choice),
  );
}

function row(game, at, fields, changed, remove) {
  const [base, title] = [`/games/${at}`, say("round", { round: at + 1 })];
  const opponent = fields.find(({ name }) => name === "opponent_rating");
  const others = fields.filter((field) => field !== opponent);
  const rare = others.filter(isRare);
  const more = el(
    "details",
    { class: "more", open: anyFilled(rare, game) },
    el(
      "summary",
      { "aria-label": `${title}: ${say("more_on_round")}`, title: say("more_on_round") },
      "⋯",
    ),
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
      button("×", () => remove(at), {
        class: "icon quiet",
        "aria-label": say("remove_round", { round: at + 1 }),
      }),
      fieldGrid(others.filter(isCommon), game, base, changed, true),
      el("p", { class: "outcome" }),
      more,
    ),
  );
}

/** `removed` holds the rounds that can be brought back, the latest last. */
export function drawRounds(games, fields, changed, removed) {
  const redraw = (at) => {
    drawRounds(games, fields, changed, removed);
    focusRound(Math.min(at, games.length - 1));
    changed();
  };
  const remove = (at) => {
    if (performance.now() - lastRemoval < DOUBLE_TAP_MS) return;
    lastRemoval = performance.now();
    const [game] = games.splice(at, 1);
    if (Object.values(game).some(isFilled)) removed.push({ at, game });
    redraw(at);
  };
  const undo = () => {
    const { at, game } = removed.pop();
    games.splice(at, 0, game);
    redraw(at);
  };
  const last = removed.at(-1);
  fill(
    byId("rounds"),
    games.map((game, at) => row(game, at, fields, changed, remove)),
  );
  fill(
    byId("undo"),
    last && [say("round_removed", { round: last.at + 1 }), " ", button(say("undo"), undo)],
  );
}

export function focusRound(at) {
  (byId("rounds").children[at]?.querySelector("input") ?? byId("add-round")).focus();
}

const expected = (value) =>
  typeof value === "number" && el("span", {}, say("expected", { score: expectation(value) }));

/** The page sends a forfeit as a bye, since no system rates either. */
export const whyLeftOut = (row) =>
  row.reason === "bye" ? say("not_played_not_counted") : reasonOf(row);

export function playedOutcome(row, system) {
  const reason = whyLeftOut(row);
  return [
    countsAs(row) && el("span", {}, countsAs(row)),
    reason ? el("span", {}, reason) : expected(row.expected_score),
    typeof row.change === "number" && changeMark(row.change, system),
  ];
}

/** For a round without a result: what each result would bring. */
export function stakesOutcome({ expected_score, stakes }, system) {
  const stake = ([result, change]) =>
    el("span", {}, `${label("results", result)} `, changeMark(change, system));
  return [expected(expected_score), Object.entries(stakes ?? {}).map(stake)];
}

/** `outcomes` maps a round's place in the list to its nodes. Other rounds are cleared. */
export function showOutcomes(outcomes) {
  byId("rounds")
    .querySelectorAll(".outcome")
    .forEach((node, at) => fill(node, outcomes.get(at)));
}
