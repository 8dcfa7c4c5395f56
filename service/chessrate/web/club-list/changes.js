// Every change to a club's files, aliases and settings. Nothing is given up without a question.

import { agree, choose } from "../common/dialog.js";
import { button, byId, download, el, fill } from "../common/dom.js";
import { say } from "../common/words.js";
import { isSameFile, ownListRow } from "../files/file.js";
import { fetchKept, keep } from "../files/tab-store.js";
import * as store from "./store.js";

const text = (key, params) => el("p", {}, say(key, params));
const tell = (...content) => fill(byId("club-kept"), content);

function freeName(name, files) {
  const [, stem, ending = ""] = name.match(/^([^]*?)(\.\w+)?$/);
  let free = name;
  for (let number = 2; files.some((file) => file.name === free); number++)
    free = `${stem} (${number})${ending}`;
  return free;
}

/** `club` is changed in place, and then `changed` is called. `isOffered` judges a system's id. */
export function clubChanges(club, { isOffered, addressed, changed }) {
  const usual = club.settings.system;
  const ownFiles = () => club.files.filter(({ isSample }) => !isSample);
  const samples = () => club.files.filter(({ isSample }) => isSample);
  const hasData = () => ownFiles().length > 0 || Boolean(club.list);
  let trouble;
  let isBehind = false;
  let toRemove = [];

  function warn() {
    const key = trouble ? `club_stored_${trouble}` : isBehind && "club_not_kept";
    fill(byId("club-unkept"), key && say(key));
  }

  /** What a refused write missed goes with the next. What cannot be read is never written over. */
  async function save(parts, added = [], removed = []) {
    const { settings, aliases, list, files } = club;
    if (trouble) return;
    toRemove = [...(isBehind ? toRemove : []), ...removed];
    isBehind = !(await (isBehind
      ? store.save({ settings, aliases, list }, files, toRemove)
      : store.save({ settings, ...parts }, added, toRemove)));
    warn();
  }

  function change(parts, added = [], removed = []) {
    Object.assign(club, parts);
    const gone = new Set(removed.map(({ key }) => key));
    club.files = [...club.files.filter(({ key }) => !gone.has(key)), ...added];
    // Undated games are rated in the order of their files.
    club.files.sort((a, b) => (a.key < b.key ? -1 : 1));
    // Without this a browser may clear the storage when its disk runs short.
    if (added.some(({ isSample }) => !isSample)) navigator.storage?.persist?.().catch(() => {});
    save(parts, added, removed);
    tell();
    changed();
  }

  async function addFile(file, opened) {
    const twin = ownFiles().find((one) => isSameFile(one, file));
    if (twin) return tell(say("already_here", twin));
    const pastes = ownFiles().filter((one) => one.text);
    const rival = file.text
      ? (pastes.find(({ key }) => key === opened?.key) ?? pastes.at(-1))
      : ownFiles().find(({ name }) => name === file.name);
    const [add, replace] = [{ add: say("add_it") }, { replace: say("replace_it") }];
    const wishes = file.text ? { ...add, ...replace } : { ...replace, ...add };
    const wish = rival
      ? await choose(say("add_or_replace"), text("add_or_replace_text", rival), wishes)
      : "add";
    if (wish === "replace") {
      change({}, [{ ...file, name: rival.name, key: rival.key }], [rival]);
      tell(
        say("file_replaced", rival),
        " ",
        button(say("undo"), () => change({}, [rival], [rival])),
      );
    }
    if (wish === "add")
      change({}, [store.withKey({ ...file, name: freeName(file.name, ownFiles()) })], samples());
  }

  async function addFiles(files, opened) {
    for (const file of files)
      await (store.isExport(file) ? importFile(file) : addFile(file, opened));
  }

  /** `misplaced` holds the same file, if it stands among the games. */
  async function setList(list, misplaced = []) {
    const question = () => text("replace_list_text", { name: list.name, old: club.list.name });
    const isAgreed =
      !club.list ||
      isSameFile(club.list, list) ||
      (await agree(say("replace_list"), question(), say("replace_it")));
    if (!isAgreed) return change({}, [], misplaced);
    const system = ownListRow(list)?.system;
    if (isOffered(system)) club.settings.system = system;
    change({ list: { name: list.name, bytes: list.bytes } }, [], [...misplaced, ...samples()]);
  }

  function remove(file) {
    const isList = file === club.list;
    if (isList) change({ list: null });
    else change({}, [], [file]);
    const undo = () => (isList ? change({ list: file }) : change({}, [file]));
    if (!file.isSample) tell(say("file_removed", file), " ", button(say("undo"), undo));
  }

  /** Takes over what "Whole event" holds. Resolves to whether the user agreed. */
  async function takeOver({ files, list }, system) {
    if (!hasData()) club.settings.system = system.id;
    else if (!(await agree(say("make_club_list"), text("join_club_text", files[0]), say("add_it"))))
      return false;
    if (list) await setList(list);
    await addFiles(files);
    return true;
  }

  async function importFile(file) {
    const { club: other, trouble: flaw } = store.imported(file);
    if (flaw) return tell(say(`import_${flaw}`));
    const wishes = { add: say("import_add"), replace: say("import_replace") };
    const wish = hasData()
      ? await choose(say("import"), text("import_club_text"), wishes)
      : "replace";
    if (!wish) return;
    const { files, ...parts } = other;
    if (!isOffered(parts.settings.system)) parts.settings.system = club.settings.system;
    if (wish === "replace") change(parts, files, club.files);
    else {
      change({ aliases: { ...other.aliases, ...club.aliases } });
      if (other.list) await setList(other.list);
      for (const one of files) if (!one.isSample) await addFile(one);
    }
    tell(say("club_imported"));
  }

  function exportAll() {
    download(new Blob([store.exported(club)], { type: "application/json" }), "chessrate-club.json");
  }

  async function eraseAll() {
    if (!(await agree(say("remove_all"), text("remove_all_text"), say("delete")))) return;
    await store.erase();
    Object.assign(club, store.blankClub(usual));
    [trouble, isBehind] = [undefined, false];
    tell();
    changed();
  }

  async function load() {
    const found = await store.load(store.blankClub(usual));
    trouble = found.trouble;
    Object.assign(club, found.club ?? store.blankClub(usual));
    if (addressed || !isOffered(club.settings.system)) club.settings.system = usual;
    return found;
  }

  /** Release 1.1 kept the files with the browser tab, which may still be open. */
  async function adoptTabsFiles() {
    const [files, list = null, work] = await Promise.all(
      ["files", "list", "work"].map((name) => fetchKept(`club.${name}`)),
    );
    if (!files?.length || !isOffered(work?.choices.system)) return;
    const { system, period = "", initial_rating = "", ...choices } = work.choices;
    const systems = { [system]: { choices: { period, initial_rating }, options: work.options } };
    Object.assign(club, {
      list,
      files: files.map(store.withKey),
      settings: { system, choices, systems, charted: work.charted ?? [] },
    });
    await save({ list }, club.files);
    if (!isBehind) keep("club.files", undefined);
  }

  store.onChangeElsewhere(async () => {
    if (isBehind) return;
    await load();
    changed();
  });
  window.addEventListener("beforeunload", (event) => {
    if ((isBehind || trouble) && hasData()) event.preventDefault();
  });
  return {
    async restore() {
      const found = await load();
      if (!found.club && !found.trouble) await adoptTabsFiles();
    },
    saveSettings: () => save({}),
    setAliases: (aliases) => change({ aliases }),
    warn,
    addFiles,
    setList,
    remove,
    takeOver,
    importFile,
    exportAll,
    eraseAll,
  };
}
