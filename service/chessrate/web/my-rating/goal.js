// The player's goal, and what each score in the open rounds gives.

import { lackText } from "../common/answer.js";
import { el, table } from "../common/dom.js";
import { fieldGrid, isFilled, readOn } from "../common/fields.js";
import { NOTHING, label, number, percent, say } from "../common/words.js";

const normField = (system) => system.options.find(({ name }) => name === "norm");

export const wantsNorm = (calculation, system) =>
  Boolean(normField(system)) && isFilled(calculation.target?.norm);

/** The field that is sent as the target. */
export function goalFields(calculation, system) {
  return wantsNorm(calculation, system)
    ? [{ name: "norm", type: "choice" }]
    : [{ name: "rating", type: "rating" }];
}

export function goalInputs(calculation, system, changed) {
  // Made only once something is typed, so that merely looking changes no saved tournament.
  const target = calculation.target ?? {};
  const take = (field) => {
    calculation.target = target;
    changed(field);
  };
  const [norm, isNorm] = [normField(system), wantsNorm(calculation, system)];
  const fields = [
    norm && {
      name: "norm",
      type: "choice",
      choices: norm.choices,
      label: say("goal_norm"),
      hint: say("goal_norm_hint"),
    },
    !isNorm && {
      name: "rating",
      type: "rating",
      label: say("goal_rating"),
      hint: say("goal_rating_hint"),
    },
  ];
  const federation = readOn("outlook", system.player_fields, ["federation"]).filter(
    ({ name }) => name === "federation",
  );
  const rules = readOn("outlook", system.options).filter(
    ({ name }) => name === "norm_exempt" || name === "norm_fixed_pairings",
  );
  const assumed = system.options
    .filter(({ name }) => name === "assumed_opponent_rating")
    .map((field) => ({ ...field, hint: say("assumed_opponent_hint") }));
  return [
    fieldGrid(fields.filter(Boolean), target, "/target", take),
    fieldGrid(assumed, calculation.options, "/options", changed),
    isNorm && fieldGrid(federation, calculation.player, "/player", changed),
    isNorm && fieldGrid(rules, calculation.options, "/options", changed),
  ];
}

function verdict(outlook, isAssumed) {
  const { target, points_needed: points, target_probability: chance, remaining } = outlook;
  const goal = target.norm
    ? say("goal_is_norm", target)
    : target.rating === null
      ? say("goal_is_first")
      : say("goal_is_rating", target);
  const state = points === null ? "out_of_reach" : points === 0 ? "safe" : "needs";
  const kind = remaining.length === 0 ? "goal_over" : isAssumed ? "goal_assumed" : "goal_paired";
  return el(
    "p",
    { class: "verdict" },
    `${goal} `,
    el(
      "b",
      { "data-figure": "points_needed" },
      say(`${kind}.${state}`, { points, games: remaining.length }),
    ),
    points !== 0 && chance > 0 && ` ${say("goal_chance", { chance: percent(chance) })}`,
  );
}

/** `unpaired` holds the numbers of the rounds that have no opponent yet. */
export function outlookView(outlook, unpaired) {
  const rating = outlook.remaining.find((game) => game.unpaired)?.opponent_rating;
  const row = (score) => {
    const [worst, best] = [number(score.rating_after), number(score.rating_after_best)];
    const reaches = score.reaches_target
      ? el("span", { class: "change gain" }, say("yes"))
      : NOTHING;
    return [
      number(score.points),
      worst === best ? worst : `${worst} … ${best}`,
      number(score.performance),
      percent(score.probability),
      reaches,
    ];
  };
  const headings = [
    label("figures", "score"),
    say("column.rating_after"),
    say("column.performance_short"),
    label("figures", "probability"),
    label("fields", "target"),
  ];
  const hasRounds = outlook.remaining.length > 0;
  return [
    verdict(outlook, unpaired.length > 0),
    unpaired.length > 0 &&
      el(
        "p",
        { id: "unpaired" },
        say("rounds_unpaired", { rounds: unpaired.join(", "), rating: number(rating, 0) }),
      ),
    outlook.lacking?.map((check) => el("p", { class: "hint" }, lackText(check))),
    hasRounds && [
      el("p", { class: "hint" }, say("scores_hint")),
      table(headings, outlook.scores.map(row), [], { id: "scores" }),
    ],
  ];
}
