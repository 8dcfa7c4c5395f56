// One member of a club: their figures, curve, opponents and games.

import { changeMark, playerName, tiles } from "../common/answer.js";
import { openSheet } from "../common/dialog.js";
import { button, el, fill, table } from "../common/dom.js";
import { showRefusal } from "../common/faults.js";
import { NOTHING, day, label, language, number, say } from "../common/words.js";
import { curves } from "./chart.js";
import { marksOf, movement, ratingOf } from "./ranking.js";

const FIRST_GAMES = 50;
const WHITES_SCORE = { "1-0": 1, "1/2-1/2": 0.5, "0-1": 0 };

/** A game from the side of the player with this id. */
function seenBy(id, game) {
  const [color, other] = game.white === id ? ["white", "black"] : ["black", "white"];
  const own = (whites) => (color === "white" || typeof whites !== "number" ? whites : 1 - whites);
  return {
    date: game.date,
    opponent: game[other],
    opponentRating: game[`${other}_rating`],
    score: own(WHITES_SCORE[game.result]),
    expected: own(game.expected_score),
    change: game[`${color}_change`],
  };
}

function gameTable(games, nameOf, view) {
  const hasChange = games.some(({ change }) => typeof change === "number");
  const row = (game) => {
    const facts = [game.date && day(game.date), number(view.shown(game.opponentRating))];
    return [
      [nameOf(game.opponent), el("p", { class: "hint" }, facts.filter(Boolean).join(" · "))],
      game.score === 0.5 ? "½" : number(game.score),
      number(game.expected, 2, 2),
      ...(hasChange ? [changeMark(game.change, view.system)] : []),
    ];
  };
  const headings = ["opponent", "result", "expected", ...(hasChange ? ["change"] : [])];
  const box = el("div");
  const draw = (most) =>
    fill(
      box,
      table(
        headings.map((key) => say(`column.${key}`)),
        games.slice(0, most).map(row),
        [0],
        { id: "member-games" },
      ),
      games.length > most &&
        button(say("show_all_games", { games: games.length }), () => draw(Infinity)),
    );
  return draw(FIRST_GAMES);
}

function opponentTable(games, nameOf) {
  const met = new Map();
  for (const { opponent, score } of games) {
    const { played = 0, points = 0 } = met.get(opponent) ?? {};
    met.set(opponent, { played: played + 1, points: points + score });
  }
  const rows = [...met]
    .sort(([, a], [, b]) => b.played - a.played)
    .map(([id, { played, points }]) => [nameOf(id), number(played), number(points)]);
  const headings = [say("column.opponent"), label("figures", "played"), label("figures", "points")];
  return el(
    "details",
    {},
    el("summary", {}, say("by_opponent")),
    table(headings, rows, [0], { id: "member-opponents" }),
  );
}

function mergeForm(player, players, merge) {
  const names = players
    .filter((one) => one !== player)
    .map(playerName)
    .sort(new Intl.Collator(language).compare);
  const select = el(
    "select",
    { required: true },
    ["", ...names].map((name) => el("option", { value: name }, name)),
  );
  const onsubmit = (event) => {
    event.preventDefault();
    merge(select.value);
  };
  const form = el(
    "form",
    { onsubmit },
    el("label", { class: "field" }, say("same_person_as"), select),
    el("div", { class: "buttons" }, el("button", {}, say("merge"))),
  );
  return el("details", {}, el("summary", {}, say("listed_twice")), form);
}

/** `fetchGames` resolves to all the club's games. `alias(name, person)` merges two members. */
export function openMember(player, view, fetchGames, alias) {
  const { players } = view.answer;
  const names = new Map(players.map((one) => [one.id, playerName(one)]));
  const nameOf = (id) => names.get(id) ?? id;
  const [chart, games] = [el("div"), el("div", { "aria-live": "polite" })];

  async function drawGames() {
    fill(games, say("rating_now"));
    try {
      const own = (await fetchGames())
        .filter(({ white, black }) => white === player.id || black === player.id)
        .map((game) => seenBy(player.id, game))
        .reverse();
      fill(
        games,
        own.length > 0 && [opponentTable(own, nameOf), gameTable(own, nameOf, view)],
        own.length < player.played && el("p", { class: "hint" }, say("games_not_here")),
      );
    } catch (error) {
      fill(games, showRefusal(games, error), button(say("try_again"), drawGames));
    }
  }

  const dialog = openSheet(playerName(player), [
    el(
      "div",
      { class: "headline" },
      el("strong", {}, ratingOf(player, view)),
      changeMark(view.shown(player.change), view.system),
      el("span", {}, marksOf(player)),
    ),
    tiles([
      ["rank", [number(player.rank), " ", movement(player)]],
      ["peak", number(view.shown(player.peak))],
      ...("rd" in player ? [["rd", number(view.shown(player.rd))]] : []),
      ...["played", "wins", "draws", "losses"].map((name) => [name, number(player[name])]),
      ["last_played", player.last_played ? day(player.last_played) : NOTHING],
    ]),
    chart,
    mergeForm(player, players, (person) => {
      dialog.close();
      alias(playerName(player), person);
    }),
    games,
  ]);
  if (player.history?.length > 1) fill(chart, curves([player], view, chart.clientWidth));
  drawGames();
}
