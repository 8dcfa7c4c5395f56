// An event's teams. Their figures add up to their players'.

import { button, el, table } from "../common/dom.js";
import { label, number, say } from "../common/words.js";

// Those after the first three give way on a phone.
const FIGURES = {
  score: 2,
  expected_score: 2,
  performance: 0,
  games_counted: 0,
  average_rating: 0,
};

const SHORT = { expected_score: "expected", performance: "performance_short" };

/** `showTeam` narrows the table of players to one team. */
export function teamTable(teams, showTeam) {
  const row = (team) => [
    button(team.name, () => showTeam(team.name), { class: "link" }),
    ...Object.entries(FIGURES).map(([name, decimals]) => number(team[name], decimals)),
  ];
  const headings = [
    label("fields", "team"),
    ...Object.keys(FIGURES).map((name) =>
      SHORT[name] ? say(`column.${SHORT[name]}`) : label("figures", name),
    ),
  ];
  const sorted = [...(teams ?? [])].sort((a, b) => b.score - a.score);
  return (
    sorted.length > 0 && [
      el("h3", {}, say("teams")),
      table(headings, sorted.map(row), [0], { id: "teams" }),
    ]
  );
}
