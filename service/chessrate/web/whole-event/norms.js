// An event's title norms, and the stakes of its unfinished games.

import { changeMark } from "../common/answer.js";
import { el, table } from "../common/dom.js";
import { number, say } from "../common/words.js";

const MOST_ROWS = 400;

function normText(norm) {
  if (!norm.achieved) return say("norm_open", norm);
  const rounds = norm.discarded_rounds.join(", ");
  return [say("norm_made", norm), rounds && ` ${say("norm_discarded", { rounds })}`];
}

export function norms(players, nameOf) {
  const rows = players.flatMap(({ id, norms: own = [] }) =>
    own.map((norm) => [nameOf(id), norm.title, normText(norm)]),
  );
  const listed = rows.length
    ? table([say("column.name"), say("goal_norm"), say("column.state")], rows, [0, 1, 2], {
        id: "norms",
      })
    : el("p", {}, say("no_norms"));
  return players.some((player) => player.norms) && [el("h3", {}, say("field.norms")), listed];
}

export function stakes(players, nameOf, system) {
  const results = ["win", "draw", "loss"];
  const row = (id, game) => [
    [
      nameOf(id),
      el(
        "p",
        { class: "hint" },
        say("against", { round: number(game.round), name: nameOf(game.opponent_id) }),
      ),
    ],
    ...results.map((result) => changeMark(game.stakes[result], system)),
  ];
  const rows = players.flatMap(({ id, games }) =>
    games.filter((game) => game.stakes).map((game) => row(id, game)),
  );
  const headings = [say("column.name"), ...results.map((result) => say(`choice.${result}`))];
  const more = rows.length > MOST_ROWS && el("p", { class: "hint" }, say("more_in_report"));
  return (
    rows.length > 0 && [
      el("h3", {}, say("at_stake")),
      table(headings, rows.slice(0, MOST_ROWS), [0], { id: "stakes" }),
      more,
    ]
  );
}
