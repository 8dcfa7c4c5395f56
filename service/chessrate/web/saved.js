// The card of saved tournaments: save, open, rename, delete, share, export and import.

import { blankCalculation, fragmentFor } from "./calculation.js";
import { agree, askText, openDialog } from "./dialog.js";
import { button, byId, download, el, fill, onFileChosen } from "./dom.js";
import { isFilled, systemName } from "./fields.js";
import * as shelf from "./shelf.js";
import { day, say } from "./words.js";

const tell = (key, params) => fill(byId("saved-status"), key && say(key, params));
const nameOf = (saved) => saved.name || say("unnamed");
const askName = (title, value) => askText({ title, label: say("tournament_name"), action: say("save"), value });

/** `desk` is the calculator: it has `calculation`, `opened`, `systems`, `open` and `markSaved`. */
export function savedTournaments(desk) {
  function hasUnsavedWork() {
    const { player, games } = desk.calculation;
    const isStarted = [player, ...games].some((facts) => Object.values(facts).some(isFilled));
    const saved = shelf.find(desk.opened)?.entry?.calculation;
    return isStarted && JSON.stringify(saved) !== JSON.stringify(desk.calculation);
  }

  async function replaceWork(calculation, key) {
    const question = () => agree(say("discard_title"), el("p", {}, say("discard_text")), say("discard"));
    if (hasUnsavedWork() && !(await question())) return;
    tell();
    desk.open(calculation, key);
  }

  async function save() {
    const before = shelf.find(desk.opened)?.name;
    const name = await askName(say("save_title"), before);
    if (!name) return;
    const key = shelf.save(name, desk.calculation, name === before ? desk.opened : null);
    if (key) desk.markSaved(key);
    tell(key ? "saved_as" : "storage_refused", { name });
    draw();
  }

  async function rename(saved) {
    const name = await askName(say("rename"), saved.name);
    if (!name) return;
    tell(shelf.rename(saved.key, name) ? "saved_as" : "storage_refused", { name });
    draw();
    byId("save").focus();
  }

  async function discard(saved) {
    const name = nameOf(saved);
    if (!(await agree(say("delete"), el("p", {}, say("delete_text", { name })), say("delete")))) return;
    shelf.discard(saved.key);
    tell("deleted", { name });
    draw();
    byId("save").focus();
  }

  async function takeIn(file) {
    const outcome = shelf.takeIn(await file.text().catch(() => ""));
    if (outcome.trouble) tell(`import_${outcome.trouble}`);
    else tell(outcome.refused ? "storage_refused" : "imported", outcome);
    draw();
  }

  function share() {
    const value = location.origin + location.pathname + fragmentFor(desk.calculation);
    const input = el("input", { value, readonly: true });
    const status = el("p", { class: "status", role: "status" });
    const copy = async () => {
      input.select();
      // The clipboard is closed to plain HTTP and to most frames.
      const isCopied = await navigator.clipboard?.writeText(value).then(() => true, () => false);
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

  function item(saved) {
    const name = nameOf(saved);
    const calculation = saved.entry?.calculation;
    const system = desk.systems.find(({ id }) => id === calculation?.system);
    const trouble = saved.trouble ?? (!system && "not_offered");
    const isOpen = saved.key === desk.opened;
    const action = (key, run) =>
      button(say(key), () => run(saved), { class: "quiet", "aria-label": `${say(key)}: ${name}` });
    const about = trouble
      ? say(`entry_${trouble}`)
      : [systemName(system), day(calculation.date), isOpen && hasUnsavedWork() && say("unsaved_changes")];
    return el(
      "li",
      { class: trouble ? "troubled" : undefined, "aria-current": isOpen && "true" },
      el("div", {}, el("b", {}, name), el("p", { class: "hint" }, [about].flat().filter(Boolean).join(" · "))),
      el(
        "div",
        { class: "buttons" },
        !trouble && action("open", () => replaceWork(calculation, saved.key)),
        saved.entry && action("rename", rename),
        action("delete", discard),
      ),
    );
  }

  function draw() {
    const all = shelf.everything();
    fill(byId("saved"), all.map(item));
    byId("export").disabled = all.length === 0;
  }

  byId("save").addEventListener("click", save);
  byId("share").addEventListener("click", share);
  byId("new").addEventListener("click", () => replaceWork(blankCalculation(desk.calculation.system)));
  byId("export").addEventListener("click", () =>
    download(new Blob([shelf.exported()], { type: "application/json" }), "chessrate-tournaments.json"),
  );
  onFileChosen(byId("import"), byId("import-file"), takeIn);
  window.addEventListener("storage", draw);
  return { draw, clearStatus: () => tell() };
}
