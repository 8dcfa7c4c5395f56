// Turns a calculation as typed into a call of /update and, for rounds still to play, of /outlook.

import { Refusal, post } from "../common/api.js";
import { anyFilled, readOn, sendable } from "../common/fields.js";
import { goalFields, wantsNorm } from "./goal.js";
import { gameFields } from "./rounds.js";
import { missingRating, oddRatings } from "./slips.js";

function envelope(calculation, system, route) {
  const { date, player, options } = calculation;
  return {
    system: system.id,
    date,
    options: sendable(readOn(route, system.options), options),
    player: sendable(readOn(route, system.player_fields, ["federation"]), player),
  };
}

/** The API counts only the rounds that were sent, so its pointers are turned into the page's. */
async function call(route, body, rounds, signal) {
  try {
    return { answer: await post(route, body, { signal }), faults: [] };
  } catch (error) {
    if (!error.faults?.length || error.wordsKey) throw error;
    const own = (_, list, sent) => `/games/${rounds[list][sent].at}`;
    return {
      faults: error.faults.map((one) => ({
        ...one,
        pointer: one.pointer.replace(/^\/(games|remaining)\/(\d+)/, own),
      })),
    };
  }
}

/**
 * Null while nothing is typed. `played` and `pending` hold each round's place, `at`, and its row.
 * `unpaired` holds the numbers of the rounds without an opponent, and `doubts` the odd ratings.
 * `refusal` holds all slips at once; with it, `answer` or `outlook` may be missing.
 */
export async function ask(calculation, system, signal) {
  const fields = gameFields(system, wantsNorm(calculation, system));
  const rounds = calculation.games.map((game, at) => ({
    at,
    result: game.result,
    facts: sendable(fields, game),
  }));
  const played = rounds.filter(({ result }) => result);
  const pending = rounds.filter(({ result, facts }) => !result && "opponent_rating" in facts);
  const unpaired = rounds.filter((round) => !round.result && !pending.includes(round));
  if (!played.length && !pending.length && !anyFilled(system.player_fields, calculation.player))
    return null;

  const games = played.map(({ result, facts }) =>
    result === "not_played" ? { result: "bye" } : { ...facts, result },
  );
  const doubts = oddRatings(calculation, system);
  // An odd rating may be real, but nobody means an odd goal.
  const isGoalOdd =
    !wantsNorm(calculation, system) && doubts.some(({ pointer }) => pointer === "/target/rating");
  const target = isGoalOdd
    ? {}
    : sendable(goalFields(calculation, system), calculation.target ?? {});
  const coming = {
    ...envelope(calculation, system, "outlook"),
    games,
    remaining: pending.map(({ facts }) => facts),
    unpaired_rounds: unpaired.length || undefined,
    target,
  };
  const places = { games: played, remaining: pending };
  const [now, later] = await Promise.all([
    call(
      "update",
      { ...envelope(calculation, system, "update"), games, explain: true },
      places,
      signal,
    ),
    pending.length || Object.keys(target).length
      ? call("outlook", coming, places, signal)
      : { answer: undefined, faults: [] },
  ]);
  signal.throwIfAborted();
  const slips = missingRating(calculation, system);
  const errors = [
    ...new Map(
      [...slips, ...now.faults, ...later.faults].map((one) => [one.pointer, one]),
    ).values(),
  ];
  const [answer, outlook] = slips.length ? [] : [now.answer, later.answer];
  return {
    answer,
    outlook,
    played: answer ? played.map(({ at }, sent) => ({ at, row: answer.games[sent] })) : [],
    pending: pending.map(({ at }, sent) => ({ at, row: outlook?.remaining[sent] ?? {} })),
    unpaired: unpaired.map(({ at }) => at + 1),
    doubts,
    refusal: errors.length > 0 && new Refusal(422, { detail: errors[0].message, errors }),
  };
}
