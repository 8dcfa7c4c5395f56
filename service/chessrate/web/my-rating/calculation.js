// The stored form of a calculation, shared by saved tournaments, the draft and links.
// docs/page.md defines it. Whatever a release stored must open in every later one.

import { isFacts, isObject, isRecord, isText, parsed } from "../common/shapes.js";

export const VERSION = 1;
export const RESULTS = ["win", "draw", "loss", "not_played"];

const FIRST_ROUNDS = 5;
const MOST_ROUNDS = 10_000;

export function blankCalculation(system) {
  const now = new Date();
  const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  return {
    system,
    date,
    player: {},
    options: {},
    games: Array.from({ length: FIRST_ROUNDS }, () => ({})),
  };
}

const isGame = (game) => isRecord(game) && (!game.result || RESULTS.includes(game.result));

function isCalculation(value) {
  if (!isObject(value) || !Array.isArray(value.games)) return false;
  const { system, date, player, options, games, target = {}, aside = {} } = value;
  const hasGames = games.length <= MOST_ROUNDS && games.every(isGame);
  const isWholeAside =
    isObject(aside) &&
    Object.values(aside).every(
      (one) => isFacts(one?.player) && isFacts(one.options) && isRecord(one.target ?? {}),
    );
  return (
    isRecord(target) &&
    isWholeAside &&
    isText(system) &&
    isText(date) &&
    isFacts(player) &&
    isFacts(options) &&
    hasGames
  );
}

const OF_THE_PERSON = ["birth_year", "birth_date", "federation"];

/** A rating, K or goal that is right on one list is wrong on another, so each system keeps its own. */
export function switchSystem(calculation, former) {
  const entries = Object.entries(calculation.player);
  const [shared, own] = [true, false].map((wanted) =>
    Object.fromEntries(entries.filter(([name]) => OF_THE_PERSON.includes(name) === wanted)),
  );
  const { [calculation.system]: back, ...others } = calculation.aside ?? {};
  const { options, target } = calculation;
  calculation.aside = { ...others, [former]: { player: own, options, target } };
  calculation.player = { ...back?.player, ...shared };
  calculation.options = back?.options ?? {};
  calculation.target = back?.target;
}

export const pack = (calculation, more = {}) =>
  JSON.stringify({ version: VERSION, ...more, calculation });

/** Gives {entry} or {trouble: "newer" or "damaged"}, and `name` if one can be made out. */
export function unpack(text) {
  const entry = parsed(text);
  const name = isText(entry?.name) ? entry.name : undefined;
  if (Number.isInteger(entry?.version) && entry.version > VERSION)
    return { name, trouble: "newer" };
  const isWhole = entry?.version === VERSION && isCalculation(entry.calculation);
  return isWhole ? { name, entry } : { name, trouble: "damaged" };
}

const LINK = "#calculation=";

export const fragmentFor = (calculation) => {
  const bytes = Array.from(
    new TextEncoder().encode(pack({ ...calculation, aside: undefined })),
    (byte) => String.fromCharCode(byte),
  );
  return LINK + btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
};

/** As `unpack`, or null if the fragment is no calculation. */
export function fromFragment(fragment) {
  if (!fragment.startsWith(LINK)) return null;
  try {
    const bytes = atob(fragment.slice(LINK.length).replaceAll("-", "+").replaceAll("_", "/"));
    return unpack(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
  } catch {
    return { trouble: "damaged" };
  }
}
