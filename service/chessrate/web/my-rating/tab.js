// The tab "My rating": one player's rounds, recalculated as they type.

import { latestOnly } from "../common/api.js";
import { ask } from "./request.js";
import { blankCalculation, fragmentFor, fromFragment, switchSystem } from "./calculation.js";
import { button, byId, fill } from "../common/dom.js";
import { showRefusal } from "../common/faults.js";
import {
  asCommon,
  fieldGrid,
  folded,
  isCommon,
  isRare,
  readOn,
  systemField,
} from "../common/fields.js";
import { goalInputs, wantsNorm } from "./goal.js";
import { watchConnection } from "../common/connection.js";
import { showInstead, showResult } from "./result.js";
import { drawRounds, focusRound, gameFields } from "./rounds.js";
import { savedTournaments } from "./saved-list.js";
import { draftAt } from "./store.js";
import { label, say } from "../common/words.js";

const TYPING_PAUSE_MS = 250;

/** The history's state remembers over a reload that the visitor has changed the link. */
const setFragment = (fragment) =>
  history.replaceState(
    { isChanged: fragment !== "" },
    "",
    location.pathname + location.search + fragment,
  );

/** `place` tells the drafts of differently embedded pages apart. `warn` shows a message's key. */
export function myRating({ systems, first, place, warn }) {
  const systemOf = (calculation) => systems.find(({ id }) => id === calculation.system);
  const [nextSignal, connection, draft] = [
    latestOnly(),
    watchConnection(),
    draftAt(place, systemOf),
  ];
  const calculator = {
    systems,
    calculation: blankCalculation(first.id),
    opened: undefined,
    stamp: undefined,
    own: null,
    isUntouchedLink: () => Boolean(calculator.own) && !history.state?.isChanged,
    open,
    markSaved,
  };
  const saved = savedTournaments(calculator);
  let isDraftKept = true;
  let shownSystem;
  let removed = [];

  async function recalculate(pause = 0) {
    const signal = nextSignal();
    byId("mine").setAttribute("aria-busy", "true");
    connection.waiting();
    await new Promise((resolve) => setTimeout(resolve, pause));
    const system = systemOf(calculator.calculation);
    try {
      signal.throwIfAborted();
      showResult(await ask(calculator.calculation, system, signal), system);
      connection.done();
    } catch (error) {
      // While the connection is down, the old figures stay, dimmed.
      if (signal.aborted || connection.failed(error, () => recalculate())) return;
      showInstead(showRefusal(byId("inputs"), error));
    }
    byId("mine").removeAttribute("aria-busy");
  }

  function keep() {
    const { calculation, opened, stamp, own } = calculator;
    warn();
    saved.tell();
    // A link's figures live in the address, and never touch the visitor's own.
    if (own) setFragment(fragmentFor(calculation));
    else {
      const { isKept, hadOther } = draft.write(calculation, { opened, stamp }, say("other_tab"));
      if (hadOther) warn("other_tab_kept");
      isDraftKept = isKept;
    }
    fill(byId("draft-unkept"), !isDraftKept && say("draft_not_kept"));
    saved.draw();
  }

  function changed(field) {
    if (field?.name === "system") {
      switchSystem(calculator.calculation, shownSystem);
      showInstead();
    }
    if (field?.name === "system" || field?.name === "norm") {
      drawInputs();
      byId(field.name === "norm" ? "goal" : "facts")
        .querySelector("select")
        .focus();
    }
    keep();
    recalculate(TYPING_PAUSE_MS);
  }

  function drawInputs() {
    const { calculation } = calculator;
    const system = systemOf(calculation);
    // With one player, a K for everybody is that player's own.
    const hasCommonK = system.options.some(({ name }) => name === "k");
    const [player, options] = [
      readOn("update", system.player_fields).map(asCommon(hasCommonK ? ["k"] : [])),
      readOn("update", system.options).filter(({ name }) => name !== "k"),
    ];
    const date = {
      name: "date",
      type: "date",
      label: label("fields", system.dated_by),
      hint: say("date_hint"),
    };
    shownSystem = system.id;
    fill(
      byId("facts"),
      fieldGrid([systemField(system), date], calculation, "", changed),
      fieldGrid(options.filter(isCommon), calculation.options, "/options", changed),
      fieldGrid(player.filter(isCommon), calculation.player, "/player", changed),
      folded(say("more_about_you"), player.filter(isRare), calculation.player, "/player", changed),
      folded(
        say("system_options"),
        options.filter(isRare),
        calculation.options,
        "/options",
        changed,
      ),
    );
    fill(byId("goal"), goalInputs(calculation, system, changed));
    drawRounds(
      calculation.games,
      gameFields(system, wantsNorm(calculation, system)),
      changed,
      removed,
    );
  }

  function draw() {
    fill(
      byId("link-shown"),
      calculator.own && [say("link_shown"), " ", button(say("back_to_mine"), backToMine)],
    );
    drawInputs();
    showInstead();
    saved.draw();
    saved.tell();
    recalculate();
  }

  function take({ calculation, opened, stamp }, own = null) {
    Object.assign(calculator, { calculation, opened: opened && String(opened), stamp, own });
    removed = [];
  }

  const ownWork = () => draft.read() ?? { calculation: blankCalculation(first.id) };

  function open(work) {
    take(work);
    setFragment("");
    keep();
    draw();
    byId("facts").querySelector("select").focus();
  }

  function markSaved({ key, stamp }) {
    Object.assign(calculator, { opened: key, stamp });
    keep();
  }

  function leaveLink() {
    take(calculator.own);
    setFragment("");
    draw();
  }

  async function backToMine() {
    if (await saved.mayLeave()) leaveLink();
  }

  /** Tells whether the address holds a calculation that can be shown. */
  function followLink() {
    const link = fromFragment(location.hash);
    const trouble = link && (link.trouble ?? (!systemOf(link.entry.calculation) && "not_offered"));
    warn(trouble ? `link_${trouble}` : undefined);
    const { calculation, opened, stamp, own } = calculator;
    if (link && !trouble)
      take({ ...link.entry, opened: undefined }, own ?? { calculation, opened, stamp });
    return link && !trouble;
  }

  /** All tabs show one draft, so that an older one cannot write over a newer one's rounds. */
  function catchUp() {
    if (!draft.isBehind()) return;
    if (calculator.own) calculator.own = ownWork();
    else take(ownWork());
    draw();
  }

  take(ownWork());
  followLink();
  for (const name of ["storage", "focus", "pageshow"]) window.addEventListener(name, catchUp);
  window.addEventListener("hashchange", () => {
    if (followLink()) {
      draw();
      byId("tab-mine").click();
    } else if (calculator.own) leaveLink();
  });
  window.addEventListener("beforeunload", (event) => {
    if (!isDraftKept && saved.hasUnsaved()) event.preventDefault();
  });
  byId("add-round").addEventListener("click", () => {
    calculator.calculation.games.push({});
    drawInputs();
    focusRound(calculator.calculation.games.length - 1);
    keep();
    recalculate();
  });
  return { draw };
}
