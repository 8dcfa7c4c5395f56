// The files of a tab: chosen, dropped or pasted, with a members list beside them.

import { button, byId, el, fill, onFileChosen } from "../common/dom.js";
import { fetchKept, keep } from "../common/database.js";
import { say } from "../common/words.js";

/** A copy, so that corrections still work after the file on disk has changed. */
const copied = async (file) => ({ name: file.name, bytes: await file.arrayBuffer() });

/**
 * Fills the element `${tab}-source`. `changed` is called with "files" or "list", and the files
 * that were there before.
 */
export function fileSource(tab, { takesSeveral, sample, changed }) {
  const id = (name) => (tab === "event" ? name : `${tab}-${name}`);
  const source = {
    files: [],
    list: null,
    pasted: "",
    tell,
    showProgress,
    draw,
    restore,
    appendTo,
    take,
  };
  const status = el("p", { id: `${tab}-status`, class: "status", role: "status" });
  const bar = el("progress", { id: id("progress"), hidden: true });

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

  async function set(what, value) {
    const before = source.files;
    source[what] = value;
    draw();
    changed(what, before);
    byId(`${tab}-unkept`).hidden = await keep(`${tab}.${what}`, value);
  }

  async function read(files) {
    try {
      return await Promise.all(files.map(copied));
    } catch {
      tell(say("file_unreadable"));
      return null;
    }
  }

  async function take(...files) {
    if (files.length > 1 && !takesSeveral) return tell(say("one_file"));
    const fresh = files.length > 0 && (await read(files));
    // A club's files come one season at a time, and one of the same name is the mended one.
    const kept = takesSeveral
      ? source.files.filter((old) => !files.some(({ name }) => name === old.name))
      : [];
    return fresh && set("files", [...kept, ...fresh]);
  }

  function chooser(name, text, takeFiles, attributes = {}) {
    const input = el("input", {
      id: id(name),
      type: "file",
      hidden: true,
      multiple: takesSeveral && name === "file",
      "aria-label": text,
    });
    const opener = el("button", { type: "button", ...attributes }, text);
    onFileChosen(opener, input, takeFiles);
    return [opener, input];
  }

  function pasteBox() {
    const oninput = ({ target }) => keep(`${tab}.pasted`, (source.pasted = target.value));
    const area = el(
      "textarea",
      {
        id: id("pasted"),
        rows: 5,
        wrap: "off",
        spellcheck: "false",
        "aria-label": say("paste_table"),
        oninput,
      },
      source.pasted,
    );
    const use = () => area.value.trim() && take(new File([area.value], say("pasted_name")));
    return el(
      "details",
      { open: source.pasted !== "" },
      el("summary", {}, say("paste_table")),
      area,
      button(say("use_pasted"), use),
    );
  }

  async function takeSample() {
    const response = await fetch(`assets/${sample}`).catch(() => null);
    if (response?.ok) take(new File([await response.blob()], sample));
    else tell(say("unreachable"));
  }

  function draw() {
    const held = (text, remove) =>
      el(
        "li",
        {},
        el("span", {}, text),
        button("×", remove, {
          class: "icon quiet",
          "aria-label": say("remove_file", { name: text }),
        }),
      );
    const takeList = async (file) => {
      const [list] = (await read([file])) ?? [];
      if (list) set("list", list);
    };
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
          chooser("file", say(takesSeveral ? "choose_files" : "choose_file"), take, {
            class: "primary",
          }),
          chooser("list", say("choose_list"), takeList),
          source.files.length === 0 && button(say("try_sample"), takeSample),
        ),
        bar,
        status,
      ),
      el(
        "ul",
        { class: "held" },
        source.files.map((file) =>
          held(file.name, () =>
            set(
              "files",
              source.files.filter((one) => one !== file),
            ),
          ),
        ),
        source.list && held(say("list_is", source.list), () => set("list", null)),
      ),
      pasteBox(),
    );
  }

  async function restore() {
    for (const name of ["files", "list", "pasted"])
      source[name] = (await fetchKept(`${tab}.${name}`)) ?? source[name];
  }

  function appendTo(form) {
    for (const { name, bytes } of source.files) form.append("file", new Blob([bytes]), name);
    if (source.list) form.append("list", new Blob([source.list.bytes]), "list");
    return form;
  }

  const highlight = (isOver) => (event) => {
    event.preventDefault();
    byId(id("drop")).classList.toggle("over", isOver);
    if (event.type === "drop") take(...event.dataTransfer.files);
  };
  for (const type of ["dragover", "dragleave", "drop"])
    byId(tab).addEventListener(type, highlight(type === "dragover"));
  return source;
}
