// The buttons that settle a refusal or a note.

import { button, el } from "../common/dom.js";
import { choicesOf, say } from "../common/words.js";

const MOST_CHOICES = 12;

/**
 * `entry` is a fault or a note. `tab` has `choose(choices)`, `alias(name, person)` and, if it is
 * not the club list itself, `toClubList()`.
 */
export function remedies(entry, tab) {
  const params = entry.params ?? {};
  const choice = (text, choices) => button(text, () => tab.choose(choices));
  const each = (values, offer) => (values ?? []).slice(0, MOST_CHOICES).map(offer);
  const allGames = () => choice(say("rate_all_games"), { time_control: "any" });
  const byCode = {
    several_events: () => [
      tab.toClubList && button(say("make_club_list"), tab.toClubList, { class: "primary" }),
      choice(say("rate_as_one_period"), { period: "event" }),
      each(params.events, (event) => choice(say("rate_only", { name: event }), { event })),
    ],
    no_games_in_pool: () => [
      each(params.systems, (system) =>
        choice(say("rate_under", { name: choicesOf("system")[system] }), { system }),
      ),
      allGames(),
    ],
    other_list: () =>
      params.system &&
      choice(say("rate_under", { name: choicesOf("system")[params.system] }), {
        system: params.system,
      }),
    other_time_control: allGames,
    likely_slip: () => [
      button(say("merge_into", params), () => tab.alias(params.name, params.usual)),
      button(say("keep_apart"), () => tab.alias(params.name, params.name)),
    ],
  };
  const offered = Array.isArray(params.tables)
    ? [
        choice(say("rate_all_tables"), { table: "all" }),
        each(params.tables, ({ value, name }) =>
          choice(say("rate_only", { name }), { table: String(value) }),
        ),
      ]
    : byCode[entry.code]?.();
  return offered && el("div", { class: "buttons remedies" }, offered);
}

/** The spellings that were merged or kept apart, each with a button that undoes it. */
export function aliasList(aliases, setAliases) {
  const all = Object.entries(aliases);
  const remove = (name) => setAliases(Object.fromEntries(all.filter(([one]) => one !== name)));
  const item = ([name, person]) =>
    el(
      "li",
      {},
      el("span", {}, say(name === person ? "alias_apart" : "alias_merged", { name, person })),
      button("×", () => remove(name), {
        class: "icon quiet",
        "aria-label": say("remove_alias", { name }),
      }),
    );
  return (
    all.length > 0 && [el("h3", {}, say("aliases")), el("ul", { class: "held" }, all.map(item))]
  );
}

/** Spellings that led to `name` follow it, so that no alias points at another. */
export function withAlias(aliases, name, person) {
  const others = Object.entries(aliases).map(([one, to]) => [one, to === name ? person : to]);
  return Object.fromEntries([...others, [name, person]]);
}
