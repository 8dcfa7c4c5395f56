// Where a tab's files are chosen, dropped or pasted, and listed with the members list beside them.

import { button, byId, download, el, fill, onFileChosen } from "../common/dom.js";
import { say } from "../common/words.js";
import { copied, ownListRow } from "./file.js";
import { pasteBox } from "./paste.js";

/**
 * Fills the element `${tab}-source`. `held` has the `files` and the `list`. The tab decides what
 * becomes of new ones, in `takeFiles` and `takeList`, and of those to go, in `remove`.
 */
export function fileChooser(tab, held, { takesSeveral, sample, takeFiles, takeList, remove }) {
  const id = (name) => (tab === "event" ? name : `${tab}-${name}`);
  const status = el("p", { id: `${tab}-status`, class: "status", role: "status" });
  const bar = el("progress", { id: id("progress"), hidden: true });
  const paste = pasteBox(tab, id("pasted"), (file, opened) => take([file], opened));

  function tell(...content) {
    bar.hidden = true;
    fill(status, content);
  }

  function showProgress(share) {
    tell(say(share < 1 ? "sending" : "rating_now"));
    bar.hidden = false;
    // Without a value the bar moves by itself, which suits the wait for the answer.
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
  }

  const read = (files) =>
    Promise.all(files.map(copied)).catch(() => (tell(say("file_unreadable")), []));

  async function take(files, opened) {
    const games = files.filter((file) => !ownListRow(file));
    if (games.length > 1 && !takesSeveral) return tell(say("one_file"));
    for (const file of files) if (!games.includes(file)) await takeList(file);
    if (games.length > 0) await takeFiles(games, opened);
  }

  const takeFromDisk = async (...files) => take(await read(files));

  async function takeListFromDisk(file) {
    for (const list of await read([file])) takeList(list);
  }

  async function takeSample() {
    const response = await fetch(`assets/${sample}`).catch(() => null);
    if (response?.ok) take([{ name: sample, bytes: await response.arrayBuffer(), isSample: true }]);
    else tell(say("unreachable"));
  }

  function picker(name, text, takePicked, attributes = {}) {
    const input = el("input", {
      id: id(name),
      type: "file",
      hidden: true,
      multiple: takesSeveral && name === "file",
      "aria-label": text,
    });
    const opener = el("button", { type: "button", ...attributes }, text);
    onFileChosen(opener, input, takePicked);
    return [opener, input];
  }

  function open(file) {
    if (!file.text) return download(new Blob([file.bytes]), file.name);
    paste.open(file);
    draw();
    byId(id("pasted")).focus();
  }

  const item = (file, text = file.name) =>
    el(
      "li",
      {},
      button(text, () => open(file), {
        class: "link",
        title: say(file.text ? "mend_paste" : "download_file"),
      }),
      button("×", () => remove(file), {
        class: "icon quiet",
        "aria-label": say("remove_file", { name: text }),
      }),
    );

  function draw() {
    const { files, list } = held;
    bar.setAttribute("aria-label", say("progress"));
    fill(
      byId(`${tab}-source`),
      el(
        "div",
        { id: id("drop"), class: "drop" },
        el("p", {}, say(takesSeveral ? "drop_files" : "drop_file")),
        el(
          "div",
          { class: "buttons" },
          picker("file", say(takesSeveral ? "choose_files" : "choose_file"), takeFromDisk, {
            class: "primary",
          }),
          picker("list", say("choose_list"), takeListFromDisk),
          files.length === 0 && !list && button(say("try_sample"), takeSample),
        ),
        bar,
        status,
      ),
      el(
        "ul",
        { class: "held files" },
        list && item(list, say(ownListRow(list) ? "carrying_on" : "list_is", list)),
        files.map((file) => item(file)).reverse(),
      ),
      paste.draw(),
    );
  }

  return { held, tell, showProgress, draw, read, take, restore: paste.restore };
}
