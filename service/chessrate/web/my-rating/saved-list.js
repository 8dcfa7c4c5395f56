// The card of saved tournaments: save, open, rename, delete, share, export and import.

import { blankCalculation, fragmentFor } from "./calculation.js";
import { agree, askText, choose, openDialog } from "../common/dialog.js";
import { button, byId, download, el, fill, onFileChosen } from "../common/dom.js";
import { isFilled } from "../common/fields.js";
import * as store from "./store.js";
import { day, language, say } from "../common/words.js";

const tell = (key, params) => fill(byId("saved-status"), key && say(key, params));
const nameOf = (saved) => saved.name || say("unnamed");
const askName = (title, value) =>
  askText({ title, label: say("tournament_name"), action: say("save"), value });

function isUnsaved({ calculation, opened }) {
  const aside = Object.values(calculation.aside ?? {}).map(({ player }) => player);
  const isStarted = [calculation.player, ...aside, ...calculation.games].some((facts) =>
    Object.values(facts).some(isFilled),
  );
  return (
    isStarted &&
    JSON.stringify(store.find(opened)?.entry?.calculation) !== JSON.stringify(calculation)
  );
}

/** What tells two entries of one name apart. */
function summaryOf({ calculation, stamp }) {
  const rounds = calculation.games.filter(({ result }) => result).length;
  const when =
    typeof stamp === "number" &&
    new Date(stamp).toLocaleString(language, { dateStyle: "short", timeStyle: "short" });
  return [
    day(calculation.date),
    isFilled(calculation.player.rating) && calculation.player.rating,
    say("rounds_played", { rounds }),
    when && say("saved_at", { when }),
  ];
}

/**
 * `calculator` is the calculator. It has `calculation`; `opened` and `stamp`, the key and the time of
 * the entry that it came from; `own`, the visitor's work while a link is shown; `systems`, `open`
 * `isUntouchedLink` and `markSaved`.
 */
export function savedTournaments(calculator) {
  const unsavedWork = () => [calculator, calculator.own].filter((one) => one && isUnsaved(one));

  /** Tells whether the entries on screen are safe or given up. */
  async function mayLeave() {
    if (!isUnsaved(calculator) || calculator.isUntouchedLink()) return true;
    const wish = await choose(say("discard_title"), el("p", {}, say("discard_text")), {
      save: say("save_first"),
      discard: say("discard"),
    });
    return wish === "save" ? save() : wish === "discard";
  }

  async function replaceWork(calculation, key, stamp) {
    if (!(await mayLeave())) return;
    // Behind a link the visitor cannot see their own entries, so they are not asked to give them up.
    const hidden = calculator.own && isUnsaved(calculator.own) && calculator.own.calculation;
    const name = say("own_entries");
    if (hidden && !store.save(name, hidden)) return tell("storage_refused");
    calculator.open({ calculation, opened: key, stamp });
    tell(hidden && "own_entries_saved", { name });
  }

  async function save() {
    const before = store.find(calculator.opened)?.name;
    const name = await askName(say("save_title"), before);
    if (!name) return false;
    const isOvertaken =
      name === before && store.find(calculator.opened)?.entry?.stamp !== calculator.stamp;
    const saved = store.save(
      name,
      calculator.calculation,
      name === before && !isOvertaken ? calculator.opened : null,
    );
    if (saved) calculator.markSaved(saved);
    tell(saved ? (isOvertaken ? "saved_beside" : "saved_as") : "storage_refused", { name });
    draw();
    return Boolean(saved);
  }

  async function rename(saved) {
    const name = await askName(say("rename"), saved.name);
    if (!name) return;
    tell(store.rename(saved.key, name) ? "saved_as" : "storage_refused", { name });
    draw();
    byId("save").focus();
  }

  async function discard(saved) {
    const name = nameOf(saved);
    if (!(await agree(say("delete"), el("p", {}, say("delete_text", { name })), say("delete"))))
      return;
    store.discard(saved.key);
    tell("deleted", { name });
    draw();
    byId("save").focus();
  }

  async function takeIn(file) {
    const outcome = store.takeIn(await file.text().catch(() => ""));
    if (outcome.trouble) tell(`import_${outcome.trouble}`);
    else tell(outcome.refused ? "storage_refused" : "imported", outcome);
    draw();
  }

  function share() {
    const value = location.origin + location.pathname + fragmentFor(calculator.calculation);
    const input = el("input", { value, readonly: true });
    const status = el("p", { class: "status", role: "status" });
    const copy = async () => {
      input.select();
      // The clipboard is closed to plain HTTP and to most frames.
      const isCopied = await navigator.clipboard?.writeText(value).then(
        () => true,
        () => false,
      );
      fill(status, say(isCopied ? "copied" : "copy_by_hand"));
    };
    const dialog = openDialog(say("share_link"), [
      el("p", {}, say("link_text")),
      el("label", { class: "field" }, say("link"), input),
      status,
      el(
        "div",
        { class: "buttons" },
        button(say("copy"), copy, { class: "primary" }),
        button(say("close"), () => dialog.close()),
      ),
    ]);
    input.select();
  }

  function exportAll() {
    const unsaved = unsavedWork().map(({ calculation, opened }) => ({
      calculation,
      name: say("unsaved_name", { name: store.find(opened)?.name ?? say("unnamed") }),
    }));
    const file = new Blob([store.exported(unsaved)], { type: "application/json" });
    download(file, "chessrate-tournaments.json");
    tell(unsaved.length > 0 && "exported_unsaved", unsaved[0]);
  }

  function item(saved, at, all) {
    const older = all.slice(at + 1).filter((one) => nameOf(one) === nameOf(saved)).length;
    const name = older ? `${nameOf(saved)} (${older + 1})` : nameOf(saved);
    const calculation = saved.entry?.calculation;
    const system = calculator.systems.find(({ id }) => id === calculation?.system);
    const trouble = saved.trouble ?? (!system && "not_offered");
    const isOpen = saved.key === calculator.opened;
    const action = (key, run) =>
      button(say(key), () => run(saved), { class: "quiet", "aria-label": `${say(key)}: ${name}` });
    const about = trouble
      ? say(`entry_${trouble}`)
      : [
          system.name,
          ...summaryOf(saved.entry),
          isOpen && isUnsaved(calculator) && say("unsaved_changes"),
        ];
    return el(
      "li",
      { class: trouble ? "troubled" : undefined, "aria-current": isOpen && "true" },
      el(
        "div",
        {},
        el("b", {}, name),
        el("p", { class: "hint" }, [about].flat().filter(Boolean).join(" · ")),
      ),
      el(
        "div",
        { class: "buttons" },
        !trouble && action("open", () => replaceWork(calculation, saved.key, saved.entry.stamp)),
        saved.entry && action("rename", rename),
        action("delete", discard),
      ),
    );
  }

  function draw() {
    const all = store.everything();
    fill(byId("saved"), all.map(item));
    byId("export").disabled = all.length === 0 && unsavedWork().length === 0;
  }

  byId("save").addEventListener("click", save);
  byId("share").addEventListener("click", share);
  byId("new").addEventListener("click", () =>
    replaceWork(blankCalculation(calculator.calculation.system)),
  );
  byId("export").addEventListener("click", exportAll);
  onFileChosen(byId("import"), byId("import-file"), takeIn);
  window.addEventListener("storage", draw);
  return { draw, tell, mayLeave, hasUnsaved: () => unsavedWork().length > 0 };
}
