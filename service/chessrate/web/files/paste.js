// The box for a pasted table. A copy's plain text breaks cells into lines, so its HTML is read.

import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { fetchKept, keep } from "./tab-store.js";

// Styles are most of a copy's size, and the page's security policy would report each one.
const STYLES = /<style[^]*?<\/style>|\sstyle=("[^"]*"|'[^']*')/gi;
const MOST_SPANNED = 100;
// Makes a page of the fragment, in UTF-8 whatever character set it names.
const PAGE_START = "\ufeff<!doctype html><html>";

const tidy = (text) => text.replace(/\s+/g, " ").trim();

/** A line for each row with tabs between its cells, so that the user can read and mend it. */
function asText(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const [lineEnd, tab] = ["\ue000", "\ue001"];
  for (const node of body.querySelectorAll("script")) node.remove();
  for (const node of body.querySelectorAll("br, div, p, li, h1, h2, h3, h4, caption, table")) {
    const isInCell = node.closest("td, th")?.querySelector("table") === null;
    node.before(isInCell ? " " : lineEnd);
    node.after(isInCell ? " " : lineEnd);
  }
  for (const row of body.querySelectorAll("tr")) {
    for (const cell of row.cells) cell.append(tab.repeat(Math.min(cell.colSpan, MOST_SPANNED)));
    row.append(lineEnd);
  }
  return body.textContent
    .split(lineEnd)
    .map((line) => line.split(tab).map(tidy).join("\t").trimEnd())
    .filter(Boolean)
    .join("\n");
}

/** `take` gets the paste as a file, and the earlier paste that was opened to be mended, if any. */
export function pasteBox(tab, id, take) {
  let text = "";
  let copy = null;
  let opened;

  const store = (next) => keep(`${tab}.pasted`, (text = next));

  function onpaste(event) {
    const html = event.clipboardData.getData("text/html").replace(STYLES, "");
    // One cell copied from a sheet is a table too, but is meant for the cursor's place.
    if ((html.match(/<t[dh]\b/gi) ?? []).length < 2) return;
    event.preventDefault();
    const area = event.target;
    copy = { html, text: asText(html) };
    area.setRangeText(`${copy.text}\n`, area.selectionStart, area.selectionEnd, "end");
    keep(`${tab}.copy`, copy);
    store(area.value);
  }

  function use() {
    if (!text.trim()) return;
    const content = text.trim() === copy?.text.trim() ? PAGE_START + copy.html : text;
    take(
      { name: say("pasted_name"), bytes: new TextEncoder().encode(content).buffer, text },
      opened,
    );
  }

  return {
    async restore() {
      text = (await fetchKept(`${tab}.pasted`)) ?? "";
      copy = await fetchKept(`${tab}.copy`);
    },
    open(file) {
      opened = file;
      store(file.text);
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
          oninput: ({ target }) => store(target.value),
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
