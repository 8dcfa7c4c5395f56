// An event's title norms: those made, and those still open, as an arbiter would announce them.

import { lackText } from "../common/answer.js";
import { el, table } from "../common/dom.js";
import { label, number, say } from "../common/words.js";

const MOST_ROWS = 400;

function madeText(norm) {
  const rounds = norm.discarded_rounds.join(", ");
  return [el("b", {}, say("norm_made", norm)), rounds && ` ${say("norm_discarded", { rounds })}`];
}

function openText(norm) {
  const rating = norm.assumed_opponent_rating;
  const needs =
    norm.points_needed === null
      ? "norm_needs_forfeit"
      : norm.points_needed === 0
        ? "norm_needs_no_point"
        : "norm_needs";
  const basis =
    rating &&
    say(norm.needs_stronger_opponents ? "norm_needs_stronger" : "norm_assumes", {
      rating: number(rating, 0),
    });
  return [
    say(needs, norm),
    [basis, ...norm.lacking.map(lackText)]
      .filter(Boolean)
      .map((text) => el("p", { class: "hint" }, text)),
  ];
}

export function norms(players, nameOf) {
  const all = players.flatMap(({ id, norms: own = [] }) => own.map((norm) => ({ id, ...norm })));
  const distance = (norm) =>
    norm.achieved
      ? -1
      : norm.points_needed === null
        ? 2
        : norm.points_needed / (norm.games_left || 1);
  all.sort((a, b) => distance(a) - distance(b));
  const listed = (some, id) => [
    table(
      [label("figures", "name"), say("goal_norm"), say("column.state")],
      some
        .slice(0, MOST_ROWS)
        .map((norm) => [
          nameOf(norm.id),
          norm.title,
          norm.achieved ? madeText(norm) : openText(norm),
        ]),
      [0, 1, 2],
      { id, class: "norms" },
    ),
    some.length > MOST_ROWS && el("p", { class: "hint" }, say("more_in_report")),
  ];
  const [remote, near] = [true, false].map((wanted) =>
    all.filter((norm) => Boolean(norm.needs_stronger_opponents) === wanted),
  );
  return (
    players.some((player) => player.norms) && [
      el("h3", {}, label("figures", "norms")),
      all.length === 0 && el("p", {}, say("no_norms")),
      near.length > 0 && listed(near, "norms"),
      remote.length > 0 &&
        el(
          "details",
          {},
          el("summary", {}, say("norms_remote", { norms: remote.length })),
          listed(remote, "remote-norms"),
        ),
    ]
  );
}
