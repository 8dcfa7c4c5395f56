// The parts of an answer that all tabs show: figures, rules, notes and steps.

import { el } from "./dom.js";
import { NOTHING, day, expectation, label, number, say, signed, wording } from "./words.js";

const LEVELS = ["warning", "assumption", "info"];
const MOST_NAMES = 8;
const ON_UNSHOWN_FIGURES = ["surprise_undefined"];
const ON_NO_RATING =
  /first_rating|first_event|dropped_below_floor|^(unrated_player|no_counted_games|not_converged)$/;
const DETAILS = {
  performance: number,
  score: number,
  expected_score: expectation,
  games_counted: number,
  k: number,
  index_after: number,
  development_coefficient: number,
  bonus: number,
  rd_after: number,
  volatility_after: (value) => number(value, 6),
  conservative_rating: number,
  initial_rating: number,
  first_rating_estimate: number,
};

export const SYMBOLS = { win: "1", draw: "½", loss: "0", not_played: NOTHING };

export const playerName = (player) => player.name || player.id;

export function direction(change, system) {
  if (!change) return "level";
  return change > 0 === system.scale.lower_is_stronger ? "loss" : "gain";
}

export const changeMark = (change, system) =>
  el("span", { class: `change ${direction(change, system)}` }, signed(change));

/** Whoever falls off the list has no published change, but did lose points. */
export const shownChange = (figures) =>
  figures.rating_after === null && figures.rating_before !== null
    ? figures.change_exact
    : figures.change;

/** Why a game did not count, or nothing if it did. */
export function reasonOf(row) {
  if (row.counted) return false;
  // Under UKD a game against an unrated player has no expectation, but a worth of its own.
  return typeof row.change === "number" ? say("flat_change") : row.reason_text;
}

export const countsAs = (row) =>
  typeof row.opponent_rating_used === "number" &&
  say("counts_as", { rating: number(row.opponent_rating_used) });

/** The notes that say why there is no new rating. */
export const whyNoRating = (figures, notes) =>
  figures.rating_after === null ? notes.filter(({ code }) => ON_NO_RATING.test(code)) : [];

export function headline(figures, system, notes) {
  const why = whyNoRating(figures, notes).map(({ message }) => message);
  const hasChange = figures.change !== null;
  const isRounded = hasChange && signed(figures.change_exact) !== signed(figures.change);
  return el(
    "div",
    { class: "headline" },
    el("span", { class: "caption" }, say("new_rating")),
    el("strong", { "data-figure": "rating_after" }, number(figures.rating_after)),
    shownChange(figures) !== null && changeMark(shownChange(figures), system),
    figures.rating_after === null &&
      el("p", { class: "no-rating" }, why.join(" ") || say("no_new_rating")),
    el(
      "span",
      { class: "caption" },
      figures.rating_before === null
        ? say("unrated_before")
        : say("before", { rating: number(figures.rating_before) }),
      isRounded &&
        figures.change_exact !== null &&
        ` · ${say("exactly", { change: signed(figures.change_exact) })}`,
    ),
  );
}

/** `figures` holds pairs of a figure's name and what to show of it. */
export function tiles(figures) {
  const tile = ([name, shown]) =>
    el("div", {}, el("dt", {}, label("figures", name)), el("dd", { "data-figure": name }, shown));
  return el("dl", { class: "figures" }, figures.map(tile));
}

export function details(figures) {
  const shown = Object.entries(DETAILS).filter(
    ([name]) => name === "performance" || (figures[name] ?? null) !== null,
  );
  const metUnrated = figures.games.some(({ reason }) => reason === "unrated_opponent");
  return [
    tiles(shown.map(([name, format]) => [name, format(figures[name])])),
    metUnrated && el("p", { class: "hint" }, say("rated_opponents_only")),
  ];
}

export function rulesLine({ rules }, system) {
  const start = system.editions.find((edition) => edition.id === rules.edition)?.start;
  return el(
    "p",
    { class: "rules" },
    el("span", { class: `badge ${rules.standing}` }, label("standings", rules.standing)),
    ` ${system.name}`,
    start && `, ${say("rules_of", { date: day(start) })}`,
    `. ${wording(`standing_hint.${rules.standing}`) ?? ""}`,
  );
}

/** A condition of a norm that is not met yet. */
export const lackText = ({ code, required, actual }) =>
  say("norm_lacks", { check: label("norm_checks", code), required, actual: number(actual) });

function touched(ids, nameOf) {
  const more = ids.length - MOST_NAMES;
  const names = ids
    .slice(0, MOST_NAMES)
    .map((id) => nameOf(id) ?? id)
    .join("; ");
  return el("span", { class: "touched" }, more > 0 ? say("and_more", { names, more }) : names);
}

/** `offer` gives the buttons, if any, that settle a note. */
export function noteList(notes, nameOf, offer) {
  const shown = notes.filter(({ code }) => !ON_UNSHOWN_FIGURES.includes(code));
  const sorted = shown.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  const item = (note) =>
    el(
      "li",
      { class: note.level, "data-code": note.code },
      el("b", {}, `${label("levels", note.level)}: `),
      note.message,
      nameOf && note.players && touched(note.players, nameOf),
      offer?.(note),
    );
  return sorted.length > 0 && el("ul", { class: "notes" }, sorted.map(item));
}

/** `games` holds {round, reason}. Those with a reason are in no step, so they come first. */
export function stepList(steps, games) {
  const leftOut = games
    .filter(({ reason }) => reason)
    .map((one) => `${say("round", one)}: ${one.reason}.`);
  const lines = [...leftOut, ...steps.map((step) => step.text)];
  return [
    el("p", { class: "hint" }, say("working_hint")),
    lines.length
      ? el(
          "ol",
          { class: "steps" },
          lines.map((line) => el("li", {}, line)),
        )
      : NOTHING,
  ];
}
