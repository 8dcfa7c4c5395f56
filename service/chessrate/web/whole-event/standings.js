// The sortable table of an event's players.

import { changeMark, playerName, shownChange } from "../common/answer.js";
import { button, byId, el, fill } from "../common/dom.js";
import { label, language, number, say, searchable, wording } from "../common/words.js";

const FIRST_ROWS = 300;
const TIEBREAKS = ["aro", "aro_cut1", "tpr", "ptp", "apro", "appo"];

// "minor" columns give way on a phone; a player's own view has them.
const COLUMNS = [
  { key: "name" },
  { key: "rating_before", isRating: true },
  { key: "points_played", minor: true },
  { key: "games_counted", minor: true },
  { key: "performance", isRating: true, minor: true },
  { key: "k", minor: true },
  { key: "index_after", minor: true },
  { key: "change", isRating: true },
  { key: "rating_after", isRating: true },
  ...TIEBREAKS.map((key) => ({ key, isRating: true })),
];

const GROUPS = ["section", "team"];

const heading = (key) => wording(`column.${key}`) ?? label("figures", key);

export function standings(openPlayer) {
  let view = null;
  let order = { key: "points_played", isRising: false };
  let showsAll = false;
  let group = {};

  /** A list to choose from, if the event has several sections or teams. */
  function groupChooser(name) {
    const values = [...new Set(view.answer.players.map((player) => player[name]).filter(Boolean))];
    if (!values.includes(group[name])) delete group[name];
    const onchange = ({ target }) => {
      group[name] = target.value;
      draw();
    };
    return (
      values.length > 1 &&
      el(
        "select",
        { "aria-label": label("fields", name), onchange },
        el("option", { value: "" }, say(`every.${name}`)),
        values
          .sort()
          .map((value) => el("option", { value, selected: value === group[name] }, value)),
      )
    );
  }

  function drawAll() {
    fill(byId("groups"), GROUPS.map(groupChooser));
    draw();
  }

  function sorted(players) {
    const { compare } = new Intl.Collator(language, { numeric: true });
    const sign = order.isRising ? 1 : -1;
    const figure = (player) =>
      order.key === "change" ? shownChange(player) : (player[order.key] ?? null);
    const strength = ({ rating_before: rating }) =>
      rating === null ? -1e9 : view.system.scale.lower_is_stronger ? -rating : rating;
    // Among equals the stronger player comes first, as in the reports.
    return players
      .sort((a, b) => strength(b) - strength(a))
      .sort((a, b) => {
        if (order.key === "name") return sign * compare(playerName(a), playerName(b));
        const [x, y] = [figure(a), figure(b)];
        // Players without the figure come last either way.
        return x === null || y === null ? Number(x === null) - Number(y === null) : sign * (x - y);
      });
  }

  function header({ key, isRating = false, minor = false }) {
    const sort = () => {
      const bestFirst = key === "name" || Boolean(isRating && view.system.scale.lower_is_stronger);
      order = { key, isRising: order.key === key ? !order.isRising : bestFirst };
      draw();
      byId("standings").querySelector("[aria-sort] button").focus();
    };
    const sorting = order.key === key && (order.isRising ? "ascending" : "descending");
    return el(
      "th",
      { scope: "col", class: minor ? "minor" : key, "aria-sort": sorting },
      button(heading(key), sort),
    );
  }

  function cell(player, { key, minor = false }) {
    if (key !== "name") {
      const content =
        key === "change" ? changeMark(shownChange(player), view.system) : number(player[key]);
      return el("td", { class: minor ? "minor" : key }, content);
    }
    return el(
      "th",
      { scope: "row", class: "name" },
      button(playerName(player), () => openPlayer(player.id), { "data-player": player.id }),
      view.corrected.has(player.id) && el("span", { class: "badge" }, say("corrected")),
      view.listed.has(player.id) && el("span", { class: "badge listed" }, say("listed")),
      GROUPS.some((name) => player[name]) &&
        el(
          "p",
          { class: "hint" },
          GROUPS.map((name) => player[name])
            .filter(Boolean)
            .join(" · "),
        ),
    );
  }

  function draw() {
    const { players } = view.answer;
    const wanted = searchable(byId("find").value.trim());
    const isInGroup = (player) =>
      GROUPS.every((name) => !group[name] || player[name] === group[name]);
    const found = sorted(
      players.filter(
        (player) => isInGroup(player) && searchable(playerName(player)).includes(wanted),
      ),
    );
    const shown = showsAll ? found : found.slice(0, FIRST_ROWS);
    const columns = COLUMNS.filter(({ key }) => players.some((player) => key in player));
    const nobody =
      found.length === 0 &&
      el("tr", {}, el("td", { colspan: columns.length, class: "name" }, say("nobody_found")));
    fill(
      byId("standings"),
      el("thead", {}, el("tr", {}, columns.map(header))),
      el(
        "tbody",
        {},
        shown.map((player) =>
          el(
            "tr",
            {},
            columns.map((column) => cell(player, column)),
          ),
        ),
        nobody,
      ),
    );
    fill(byId("show-all"), say("show_all", { players: found.length })).hidden =
      shown.length === found.length;
  }

  byId("find").addEventListener("input", draw);
  byId("show-all").addEventListener("click", () => {
    showsAll = true;
    draw();
  });
  return {
    /** `next` holds the `answer`, its `system` and the ids of the `corrected` and `listed` players. */
    show(next) {
      view = next;
      drawAll();
    },
    showTeam(team) {
      group = { team };
      drawAll();
      byId("groups").scrollIntoView();
    },
    /** As the reports' parameter `order`. */
    order: () => order.key + (order.isRising ? "" : "_falling"),
    reset() {
      showsAll = false;
      group = {};
      byId("find").value = "";
    },
    focus(id) {
      [...byId("standings").querySelectorAll("[data-player]")]
        .find((one) => one.dataset.player === id)
        ?.focus();
    },
  };
}
