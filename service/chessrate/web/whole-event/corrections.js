// The user's corrections to an event's players. They follow a player into a mended file.

import { button, el } from "../common/dom.js";
import { labelOf } from "../common/fields.js";
import { playerName } from "../common/answer.js";
import { say } from "../common/words.js";

/** A correction is {system, id, name, at, values}. Without an `id` it is set aside. */
export const inForce = (corrections, system) =>
  corrections.filter((one) => one.system === system && one.id !== null);

/** Finds each corrected player again: by name, or by place where only the letters have changed. */
export function rematch(corrections, players, byPlace) {
  for (const one of corrections) {
    const named = players.filter((player) => playerName(player) === one.name);
    const player =
      named.length === 1
        ? named[0]
        : (named.find(({ id }) => id === one.id) ?? (byPlace ? players[one.at] : undefined));
    one.id = player?.id ?? null;
    if (player) Object.assign(one, { name: playerName(player), at: players.indexOf(player) });
  }
}

/** Always in view, so that a correction can be removed even when it stops the event from being rated. */
export function correctionList(corrections, remove, applyAgain) {
  const facts = (values) =>
    Object.entries(values)
      .filter(([, value]) => value.length > 0)
      .map(
        ([name, value]) => `${labelOf({ name })}: ${Array.isArray(value) ? value.length : value}`,
      );
  const item = (one) =>
    el(
      "li",
      {},
      el(
        "span",
        {},
        el("b", {}, one.name),
        ` · ${facts(one.values).join(" · ")} `,
        one.id === null && el("span", { class: "badge estimate" }, say("set_aside")),
      ),
      button("×", () => remove(one), {
        class: "icon quiet",
        "aria-label": say("remove_correction", one),
      }),
    );
  const again = corrections.some(({ id }) => id === null) && button(say("apply_again"), applyAgain);
  return (
    corrections.length > 0 && [
      el("h3", {}, say("corrections")),
      el("ul", { class: "held" }, corrections.map(item)),
      again,
    ]
  );
}
