// A copied page as text that the user can read and mend, and the way back into its HTML.
// The HTML says more than the text: Vega, for one, marks a forfeit only by a class.

// Styles are most of a copy's size, and the page's security policy would report each one.
const STYLES = /<style[^]*?<\/style>|\sstyle=("[^"]*"|'[^']*')/gi;
const MOST_SPANNED = 100;
const [LINE_END, TAB, ROW] = ["\ue000", "\ue001", "\ue002"];

const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;
const tidy = (text) => text.replace(/\s+/g, " ").trim();
const spanOf = (cell) => Math.min(cell.colSpan, MOST_SPANNED);

/** Null unless the clipboard has a table. One cell from a sheet is meant for the cursor's place. */
export function copiedTable(clipboard) {
  const html = clipboard.getData("text/html").replace(STYLES, "");
  return (html.match(/<t[dh]\b/gi) ?? []).length > 1 ? html : null;
}

/** Each line has its `text`, with tabs between cells, and the place of its `row`, if it is one. */
function linesOf(html) {
  const body = parse(html);
  for (const node of body.querySelectorAll("script")) node.remove();
  for (const node of body.querySelectorAll("br, div, p, li, h1, h2, h3, h4, caption, table")) {
    const isInCell = node.closest("td, th")?.querySelector("table") === null;
    node.before(isInCell ? " " : LINE_END);
    node.after(isInCell ? " " : LINE_END);
  }
  body.querySelectorAll("tr").forEach((row, at) => {
    for (const cell of row.cells) cell.append(TAB.repeat(spanOf(cell)));
    row.append(row.querySelector("table") ? LINE_END : `${ROW}${at}${LINE_END}`);
  });
  return body.textContent
    .split(LINE_END)
    .map((line) => line.split(ROW))
    .map(([text, row]) => ({ text: text.split(TAB).map(tidy).join("\t").trimEnd(), row }))
    .filter(({ text }) => text);
}

export const asText = (html) =>
  linesOf(html)
    .map(({ text }) => text)
    .join("\n");

export const hasMarkup = (html) => Boolean(parse(html).querySelector("td [class], td img"));

/** The HTML with the cells that `text` changes, or null if it differs in more than cells. */
export function withEdits(html, text) {
  const [lines, edited] = [linesOf(html), text.split("\n").filter((line) => line.trim())];
  if (lines.length !== edited.length) return null;
  const body = parse(html);
  const rows = body.querySelectorAll("tr");
  for (const [at, line] of lines.entries()) {
    if (line.text === edited[at].trimEnd()) continue;
    const [before, after] = [line.text, edited[at].trimEnd()].map((one) => one.split("\t"));
    const cells = [...(rows[line.row]?.cells ?? [])].flatMap((cell) => [
      cell,
      ...Array(spanOf(cell) - 1),
    ]);
    for (let column = 0; column < Math.max(before.length, after.length); column++) {
      if ((before[column] ?? "") === (after[column] ?? "")) continue;
      if (!cells[column]) return null;
      cells[column].textContent = after[column] ?? "";
    }
  }
  return body.innerHTML;
}
