// The chosen players' ratings over time.

import { el, svg } from "../common/dom.js";
import { playerName } from "../whole-event/standings.js";
import { day, number, say } from "../common/words.js";

const [HEIGHT, LEFT, TOP, BOTTOM, RIGHT] = [240, 42, 10, 24, 6];
const COLORS = 6;
const TICKS = 4;

const extent = (values) =>
  values.reduce(
    ([low, high], value) => [Math.min(low, value), Math.max(high, value)],
    [Infinity, -Infinity],
  );

/** A round step that cuts the range into about TICKS parts. */
function stepFor(range) {
  const unit = 10 ** Math.floor(Math.log10(range / TICKS));
  return unit * [1, 2, 5, 10].find((factor) => factor * unit * TICKS >= range);
}

export function curves(players, system, width) {
  const lines = players.map(({ history }) =>
    history.flatMap(({ date, rating }, at) =>
      rating === null ? [] : [{ time: date ? Date.parse(date) : at, rating, date }],
    ),
  );
  const points = lines.flat();
  if (points.length === 0) return el("p", { class: "empty" }, say("choose_players"));
  const [[start, end], [lowest, highest]] = [
    extent(points.map(({ time }) => time)),
    extent(points.map(({ rating }) => rating)),
  ];
  const step = stepFor(Math.max(highest - lowest, TICKS));
  const [floor, ceiling] = [
    step * Math.floor(lowest / step),
    step * (Math.floor(highest / step) + 1),
  ];
  const x = (time) =>
    LEFT + (width - LEFT - RIGHT) * (end > start ? (time - start) / (end - start) : 0.5);
  const y = (rating) =>
    TOP +
    ((HEIGHT - TOP - BOTTOM) *
      (system.scale.lower_is_stronger ? rating - floor : ceiling - rating)) /
      (ceiling - floor);
  const level = (_, at) => {
    const rating = floor + at * step;
    return [
      svg("line", { x1: LEFT, x2: width, y1: y(rating), y2: y(rating) }),
      svg("text", { x: LEFT - 6, y: y(rating) + 4, class: "end" }, number(rating)),
    ];
  };
  const date = (time, side) =>
    svg(
      "text",
      { x: x(time), y: HEIGHT - 4, class: side },
      day(new Date(time).toISOString().slice(0, 10)),
    );
  const curve = (line, at) =>
    svg(
      "g",
      { class: `color-${at % COLORS}` },
      svg("polyline", {
        points: line
          .map((point) => `${x(point.time).toFixed(1)},${y(point.rating).toFixed(1)}`)
          .join(" "),
      }),
      line
        .slice(-1)
        .map((point) => svg("circle", { cx: x(point.time), cy: y(point.rating), r: 3 })),
    );
  return el(
    "figure",
    { class: "curves" },
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": say("curves") },
      Array.from({ length: Math.round((ceiling - floor) / step) + 1 }, level),
      points[0].date &&
        (end > start
          ? [
              date(start, "start"),
              width > 450 && date((start + end) / 2, "middle"),
              date(end, "end"),
            ]
          : date(start, "middle")),
      lines.map(curve),
    ),
    el(
      "figcaption",
      {},
      players.map((player, at) =>
        el("span", { class: `color-${at % COLORS}` }, playerName(player)),
      ),
    ),
  );
}
