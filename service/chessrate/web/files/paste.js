// The box for a pasted table. A copy's plain text breaks cells into lines, so its HTML is read.

import { button, el } from "../common/dom.js";
import { agree } from "../common/dialog.js";
import { say } from "../common/words.js";
import { asText, copiedTable, hasMarkup, withEdits } from "./copied-html.js";
import { isMended } from "./file.js";
import { fetchKept, keep } from "./tab-store.js";

const PAGE_START = "<!doctype html><html>";
// It makes the server read UTF-8, whatever character set the copy names.
const BYTE_ORDER_MARK = "\ufeff";

/** `take` gets the paste as a file, and the earlier paste that was opened to be mended, if any. */
export function pasteBox(tab, id, take) {
  let text = "";
  let html = null;
  let opened;

  const setText = (next) => keep(`${tab}.pasted`, (text = next));
  const setHtml = (next) => keep(`${tab}.html`, (html = next));

  function onpaste(event) {
    const [copy, target] = [copiedTable(event.clipboardData), event.target];
    if (!copy) return;
    event.preventDefault();
    const { value, selectionStart: start, selectionEnd: end } = target;
    const isAppended = html && value.slice(0, start).trim() && !value.slice(end).trim();
    setHtml(isAppended ? html + copy : copy);
    target.setRangeText(`${asText(copy)}\n`, start, end, "end");
    setText(target.value);
  }

  async function use() {
    if (!text.trim()) return;
    const isOfTheCopy = html && isMended(asText(html), text);
    const page = isOfTheCopy && withEdits(html, text);
    const question = () =>
      agree(say("paste_table"), el("p", {}, say("read_as_text")), say("continue"));
    if (isOfTheCopy && !page && hasMarkup(html) && !(await question())) return;
    const bytes = new TextEncoder().encode(
      page ? BYTE_ORDER_MARK + PAGE_START + page : text,
    ).buffer;
    take({ name: say("pasted_name"), bytes, text }, opened);
  }

  return {
    async restore() {
      text = (await fetchKept(`${tab}.pasted`)) ?? "";
      html = await fetchKept(`${tab}.html`);
    },
    open(file) {
      const content = new TextDecoder().decode(file.bytes);
      opened = file;
      setText(file.text);
      setHtml(content.startsWith(PAGE_START) ? content.slice(PAGE_START.length) : null);
    },
    draw() {
      const area = el(
        "textarea",
        {
          id,
          rows: 5,
          wrap: "off",
          spellcheck: "false",
          "aria-label": say("paste_table"),
          oninput: ({ target }) => setText(target.value),
          onpaste,
        },
        text,
      );
      return el(
        "details",
        { open: text !== "" },
        el("summary", {}, say("paste_table")),
        area,
        button(say("use_pasted"), use),
      );
    },
  };
}
