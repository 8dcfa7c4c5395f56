// Turns a calculation as typed into calls of /update and, for rounds still to play, /expected.

import { Refusal, post } from "./api.js";
import { anyFilled, readOn, sendable } from "./fields.js";
import { gameFields } from "./rounds.js";

const OPPONENT = "opponent_";

function envelope({ system: id, date, player, options }, system, route) {
  return {
    system: id,
    date,
    options: sendable(readOn(route, system.options), options),
    player: sendable(readOn(route, system.player_fields), player),
  };
}

function pairing(calculation, system, game) {
  const request = { ...envelope(calculation, system, "expected"), opponent: {} };
  for (const [name, value] of Object.entries(game)) {
    const own = name.replace(OPPONENT, "");
    if (!system.player_fields.some((field) => field.name === own)) continue;
    request[name.startsWith(OPPONENT) ? "opponent" : "player"][own] = value;
  }
  return request;
}

async function update(calculation, system, played, signal) {
  const games = played.map(({ result, facts }) => (result === "not_played" ? { result: "bye" } : { ...facts, result }));
  try {
    return await post("update", { ...envelope(calculation, system, "update"), games, explain: true }, { signal });
  } catch (error) {
    // The API counts only the rounds that were sent.
    for (const fault of error.faults ?? []) {
      fault.pointer = fault.pointer.replace(/^\/games\/(\d+)/, (_, sent) => `/games/${played[sent].at}`);
    }
    throw error;
  }
}

async function stakes(calculation, system, pending, signal) {
  if (pending.length === 0) return [];
  const expected = pending.map(({ facts }) => pairing(calculation, system, facts));
  return (await post("batch", { expected }, { signal })).expected;
}

/** The faults of a round without a result that lie in its own fields. */
function opponentFaults({ error }, at) {
  return (error?.errors ?? [])
    .filter(({ pointer }) => pointer.startsWith("/opponent/"))
    .map((fault) => ({ ...fault, pointer: fault.pointer.replace("/opponent/", `/games/${at}/${OPPONENT}`) }));
}

/** Null while nothing is typed. `played` and `pending` hold each round's place, `at`, and its row. */
export async function ask(calculation, system, signal) {
  const fields = gameFields(system);
  const rounds = calculation.games.map((game, at) => ({ at, result: game.result, facts: sendable(fields, game) }));
  const played = rounds.filter(({ result }) => result);
  const pending = rounds.filter(({ result, facts }) => !result && "opponent_rating" in facts);
  if (!played.length && !pending.length && !anyFilled(system.player_fields, calculation.player)) return null;

  const [answer, odds] = await Promise.all([
    update(calculation, system, played, signal),
    stakes(calculation, system, pending, signal),
  ]);
  signal.throwIfAborted();
  const errors = pending.flatMap(({ at }, sent) => opponentFaults(odds[sent], at));
  return {
    answer,
    played: played.map(({ at }, sent) => ({ at, row: answer.games[sent] })),
    pending: pending.map(({ at }, sent) => ({ at, row: odds[sent].result ?? {} })),
    refusal: errors.length > 0 && new Refusal(422, { detail: errors[0].message, errors }),
  };
}
