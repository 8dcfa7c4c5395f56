// Builds elements. Text only ever becomes text nodes, so no name can turn into markup.

/** @returns {any} */
export const byId = (id) => document.getElementById(id);

const isShown = (child) => child !== false && child !== null && child !== undefined && child !== "";

export function fill(node, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity).filter(isShown)) fragment.append(child);
  node.replaceChildren(fragment);
  return node;
}

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  return fill(node, children);
}

export const el = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (text, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, text);

let lastId = 0;
export const freshId = () => `id-${++lastId}`;

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Calls `take` with the files that the user picks after pressing `opener`. */
export function onFileChosen(opener, input, take) {
  opener.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const files = [...input.files];
    // Lets the same file be chosen again once it is mended.
    input.value = "";
    if (files.length > 0) take(...files);
  });
}

/** A table that scrolls by itself. `texts` are the columns that hold words, not figures. */
export function table(headings, rows, texts = [0], attributes = {}) {
  const cells = (tag, row) =>
    row.map((cell, at) =>
      el(tag, { class: texts.includes(at) && "name", scope: tag === "th" && "col" }, cell),
    );
  const body = el(
    "tbody",
    {},
    rows.map((row) => el("tr", {}, cells("td", row))),
  );
  return el(
    "div",
    { class: "scroll" },
    el("table", attributes, el("thead", {}, el("tr", {}, cells("th", headings))), body),
  );
}
