// What each result of an event's unfinished games would bring, board by board.

import { SYMBOLS, changeMark } from "../common/answer.js";
import { el, table } from "../common/dom.js";
import { label, say } from "../common/words.js";

const MOST_ROWS = 400;
const RESULTS = ["win", "draw", "loss"];

/** Where a game is played, as far as the file says. */
const placeOf = (game) => [
  game.section,
  typeof game.round === "number" && say("round", game),
  (game.board ?? null) !== null && `${label("fields", "board")} ${game.board}`,
];

const heading = (result) => [
  el("span", { class: "roomy" }, `${label("results", result)} `),
  `(${SYMBOLS[result]})`,
];

export function stakes(players, nameOf, system) {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const open = players.flatMap(({ id, section, games }) =>
    games
      .filter((game) => game.stakes)
      .map((game) => ({
        id,
        game,
        place: placeOf({ section, ...game }).filter(Boolean),
        // Both sides of a game stand together, White first.
        pair: [[id, game.opponent_id].sort(), game.color === "black"].join(),
      })),
  );
  open.sort((a, b) => compare(a.place.join(), b.place.join()) || compare(a.pair, b.pair));
  const row = ({ id, game, place }) => [
    [
      nameOf(id),
      el(
        "p",
        { class: "hint" },
        [...place, say("against", { name: nameOf(game.opponent_id) })].join(" · "),
      ),
    ],
    ...RESULTS.map((result) => changeMark(game.stakes[result], system)),
  ];
  const headings = [label("figures", "name"), ...RESULTS.map(heading)];
  return (
    open.length > 0 && [
      el("h3", {}, say("at_stake")),
      table(headings, open.slice(0, MOST_ROWS).map(row), [0], { id: "stakes" }),
      open.length > MOST_ROWS && el("p", { class: "hint" }, say("more_in_report")),
    ]
  );
}
