// The chosen players' ratings over time. The legend gives the values of the day pointed at.

import { playerName } from "../common/answer.js";
import { el, fill, svg } from "../common/dom.js";
import { day, number, say } from "../common/words.js";

const [LEFT, TOP, BOTTOM, RIGHT] = [38, 8, 22, 6];
const [LEAST_HEIGHT, MOST_HEIGHT] = [130, 280];
const WIDER_BY = 160;
const COLORS = 6;
const TICKS = 4;
// A change of a point or two must not fill the chart.
const [LEAST_RANGE, LEAST_SMALL_RANGE] = [80, 4];

const extent = (values) =>
  values.reduce(
    ([low, high], value) => [Math.min(low, value), Math.max(high, value)],
    [Infinity, -Infinity],
  );

const dayAt = (time) => day(new Date(time).toISOString().slice(0, 10));
const color = (at) => `color-${at % COLORS}`;

/** Round ratings, evenly apart, from below the lowest to above the highest. */
function levels([lowest, highest], leastRange) {
  const [middle, range] = [(lowest + highest) / 2, Math.max(highest - lowest, leastRange)];
  const unit = 10 ** Math.floor(Math.log10(range / TICKS));
  const step = unit * [1, 2, 5, 10].find((factor) => factor * unit * TICKS >= range);
  const first = Math.floor((middle - range / 2) / step);
  const last = Math.ceil((middle + range / 2) / step);
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
}

/** `view` is what `listView` gives. */
export function curves(players, view, width) {
  const isDated = players.every(({ history = [] }) => history.every(({ date }) => date));
  const lines = players.map(({ history = [] }) =>
    history.flatMap(({ date, rating }, at) =>
      rating === null ? [] : [{ time: isDated ? Date.parse(date) : at, rating }],
    ),
  );
  const points = lines.flat();
  if (points.length === 0) return el("p", { class: "empty" }, say("choose_players"));
  const height = Math.min(MOST_HEIGHT, Math.max(LEAST_HEIGHT, width - WIDER_BY));
  const [start, end] = extent(points.map(({ time }) => time));
  const marks = levels(
    extent(points.map(({ rating }) => rating)),
    view.isSmall ? LEAST_SMALL_RANGE : LEAST_RANGE,
  );
  const [worst, best] = view.system.scale.lower_is_stronger
    ? [marks.at(-1), marks[0]]
    : [marks[0], marks.at(-1)];
  const x = (time) =>
    LEFT + (width - LEFT - RIGHT) * (end > start ? (time - start) / (end - start) : 0.5);
  const y = (rating) => TOP + ((height - TOP - BOTTOM) * (best - rating)) / (best - worst);

  const level = (rating) => [
    svg("line", { x1: LEFT, x2: width, y1: y(rating), y2: y(rating) }),
    svg("text", { x: LEFT - 6, y: y(rating) + 4, class: "end" }, number(rating)),
  ];
  const date = (time, side) => svg("text", { x: x(time), y: height - 4, class: side }, dayAt(time));
  const dates = () =>
    end > start
      ? [date(start, "start"), width > 450 && date((start + end) / 2, "middle"), date(end, "end")]
      : date(start, "middle");
  // A rating holds until the next game, so the line goes in steps.
  const corners = (line) =>
    line.flatMap(({ time, rating }, at) =>
      [line[at - 1]?.rating ?? rating, rating].map(
        (one) => `${x(time).toFixed(1)},${y(one).toFixed(1)}`,
      ),
    );
  const curve = (line, at) =>
    svg("polyline", { class: color(at), points: corners(line).join(" ") });

  const [cursor, legend] = [svg("g"), el("figcaption")];
  function pointAt(time) {
    const held = lines.map((line) => line.filter((point) => point.time <= time).at(-1));
    fill(
      cursor,
      svg("line", { class: "cursor", x1: x(time), x2: x(time), y1: TOP, y2: height - BOTTOM }),
      held.map(
        (point, at) =>
          point &&
          svg("circle", {
            class: color(at),
            cx: x(Math.min(time, lines[at].at(-1).time)),
            cy: y(point.rating),
            r: 3,
          }),
      ),
    );
    fill(
      legend,
      isDated && el("time", {}, dayAt(time)),
      players.map((player, at) =>
        el(
          "span",
          { class: color(at) },
          `${playerName(player)} `,
          el("b", {}, number(view.shown(held[at]?.rating))),
        ),
      ),
    );
  }
  const follow = ({ currentTarget, clientX }) => {
    const share =
      (clientX - currentTarget.getBoundingClientRect().left - LEFT) / (width - LEFT - RIGHT);
    pointAt(start + (end - start) * Math.min(1, Math.max(0, share)));
  };
  pointAt(end);
  return el(
    "figure",
    { class: "curves" },
    svg(
      "svg",
      {
        viewBox: `0 0 ${width} ${height}`,
        role: "img",
        "aria-label": say("curves"),
        onpointermove: follow,
        onpointerdown: follow,
        onpointerleave: ({ pointerType }) => pointerType === "mouse" && pointAt(end),
      },
      marks.map(level),
      isDated && dates(),
      lines.map(curve),
      cursor,
    ),
    legend,
  );
}
