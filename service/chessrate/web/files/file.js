// A file as the page holds it: {name, bytes}. A paste has its `text` too, and the sample `isSample`.

const HEAD_BYTES = 20_000;
const CELL = /("(?:[^"]|"")*"|[^,;\t\r\n]*)([,;\t]|\r?\n|$)/g;

/** A copy, so that it can be rated again after the file on disk has changed. */
export const copied = async (file) => ({ name: file.name, bytes: await file.arrayBuffer() });

export const headOf = ({ bytes }) => new TextDecoder().decode(bytes.slice(0, HEAD_BYTES));

export function isSameFile(one, other) {
  const [these, those] = [one, other].map(({ bytes }) => new Uint8Array(bytes));
  return these.length === those.length && these.every((byte, at) => byte === those[at]);
}

/** For a CSV list that chessrate wrote: its first row, by heading. Otherwise null. */
export function ownListRow(file) {
  const rows = [[]];
  for (const [, cell, end] of headOf(file).matchAll(CELL)) {
    rows.at(-1).push(cell.replace(/^"|"$/g, "").replaceAll('""', '"'));
    if (end.includes("\n") && rows.push([]) > 2) break;
  }
  const [headings, first = []] = rows;
  return headings.includes("player_after")
    ? Object.fromEntries(headings.map((heading, at) => [heading, first[at]]))
    : null;
}

/** What such a list was made with. The server reports a cell that is damaged. */
export function settingsOf(list) {
  try {
    return JSON.parse(ownListRow(list)?.settings) ?? {};
  } catch {
    return {};
  }
}

/** Whether a paste is an earlier one, mended or made longer, and not another event's. */
export function isMended(before, after) {
  const [old, fresh] = [before, after].map((text) =>
    text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
  );
  const lines = new Set(fresh);
  // Two events may well share their headings.
  const body = old.length > 1 && old[0] === fresh[0] ? old.slice(1) : old;
  if (2 * body.filter((line) => lines.has(line)).length >= body.length) return true;
  const [cells, freshCells] = [old, fresh].map((all) =>
    all.flatMap((line) => line.split(/[\t,;]/)),
  );
  return (
    cells.length === freshCells.length &&
    cells.filter((cell, at) => cell !== freshCells[at]).length <= 1
  );
}
