// A bar for each round's change.

import { direction } from "../common/answer.js";
import { el, svg } from "../common/dom.js";
import { say, signed } from "../common/words.js";

const WIDTH = 360;
const BARS_HEIGHT = 84;
const LABEL = 16;
const WIDEST_BAR = 28;
const MOST_LABELS = 11;

/** `rounds` holds {round, change}. Gives nothing for a system without a change per game. */
export function chart(rounds, system) {
  const drawn = rounds.filter(({ change }) => typeof change === "number");
  if (drawn.length === 0) return null;
  const top = Math.max(0, ...drawn.map(({ change }) => change));
  const bottom = Math.min(0, ...drawn.map(({ change }) => change));
  const y = (value) => LABEL + (BARS_HEIGHT * (top - value)) / (top - bottom || 1);
  const slot = WIDTH / Math.max(rounds.length, 5);
  const width = Math.min(WIDEST_BAR, slot * 0.7);
  const every = Math.ceil(rounds.length / MOST_LABELS);
  const height = BARS_HEIGHT + 3 * LABEL;

  const column = ({ round, change }, at) => {
    const x = slot * (at + 0.5);
    const name =
      at % every === 0 && svg("text", { x, y: height - 2, class: "axis" }, String(round));
    if (typeof change !== "number") return name;
    const upper = y(Math.max(change, 0));
    const length = Math.max(1, y(Math.min(change, 0)) - upper);
    const bar = {
      x: x - width / 2,
      y: upper,
      width,
      height: length,
      rx: 2,
      class: direction(change, system),
    };
    const value = svg(
      "text",
      { x, y: change < 0 ? upper + length + 12 : upper - 4 },
      signed(change),
    );
    return [name, svg("rect", bar), every === 1 && value];
  };

  const told = drawn.map((one) => `${say("round", one)}: ${signed(one.change)}`).join(", ");
  return el(
    "figure",
    { class: "chart" },
    el("figcaption", {}, say("change_by_round")),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": told },
      svg("line", { x1: 0, x2: WIDTH, y1: y(0), y2: y(0) }),
      rounds.map(column),
    ),
  );
}
