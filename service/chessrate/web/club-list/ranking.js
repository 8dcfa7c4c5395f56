// The table of a club's members.

import { changeMark, playerName } from "../common/answer.js";
import { button, el, table } from "../common/dom.js";
import { label, number, say, searchable } from "../common/words.js";

const MOST_ROWS = 500;
// On a scale whose ratings all lie below this, the decimals tell players apart.
const SMALL_SCALE = 100;

/** An answer with its system, and `shown`, which rounds a rating as the list prints it. */
export function listView(answer, system) {
  const isSmall = answer.players.every(({ rating }) => Math.abs(rating) < SMALL_SCALE);
  const shown = (value) =>
    typeof value === "number" && !isSmall ? Math.sign(value) * Math.round(Math.abs(value)) : value;
  return { answer, system, isSmall, shown };
}

export const ratingOf = (player, { shown }) =>
  number(shown(player.rating)) + (player.index ? `-${player.index}` : "");

export const marksOf = (player) =>
  ["provisional", "idle"]
    .filter((mark) => player[mark])
    .map((mark) => [" ", el("span", { class: "badge listed" }, label("figures", mark))]);

export function movement({ rank, rank_before: before }) {
  const places = rank && before ? before - rank : 0;
  const title = `${label("figures", "rank_before")}: ${before}`;
  return (
    places !== 0 &&
    el(
      "span",
      { class: `moved change ${places > 0 ? "gain" : "loss"}`, title },
      `${places > 0 ? "▲" : "▼"}${Math.abs(places)}`,
    )
  );
}

/** `chart(id, isOn)` and `open(player)` are called for a member's tick and name. */
export function rankingTable(view, search, { charted, chart, open }) {
  const row = (player) => {
    const name = playerName(player);
    const tick = el("input", {
      type: "checkbox",
      checked: charted.includes(player),
      "aria-label": say("chart_player", { name }),
      onchange: ({ target }) => chart(player.id, target.checked),
    });
    return [
      [number(player.rank), movement(player)],
      el(
        "div",
        { class: "member" },
        tick,
        el(
          "span",
          {},
          button(name, () => open(player), { class: "link" }),
          marksOf(player),
        ),
      ),
      el("b", {}, ratingOf(player, view)),
      changeMark(view.shown(player.change), view.system),
      ...[player.played, player.wins + player.draws / 2, view.shown(player.peak)].map((value) =>
        number(value),
      ),
    ];
  };
  const wanted = searchable(search.trim());
  const found = view.answer.players.filter((player) =>
    searchable(playerName(player)).includes(wanted),
  );
  const headings = [
    say("column.rank"),
    label("figures", "name"),
    say("column.rating"),
    say("column.change"),
    ...["played", "points", "peak"].map((name) => label("figures", name)),
  ];
  return [
    table(headings, found.slice(0, MOST_ROWS).map(row), [1], { id: "ranking" }),
    found.length === 0 && el("p", { class: "empty" }, say("nobody_found")),
    found.length > MOST_ROWS && el("p", { class: "hint" }, say("more_in_report")),
  ];
}
