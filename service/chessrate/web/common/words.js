// The page's text and numbers in the chosen language.

export const LANGUAGES = ["en", "de", "tr"];
export const NOTHING = "–";

let words = new Map();
let labels = {};
let wanted;
export let language = "en";

function* flattened(tree, prefix = "") {
  for (const [key, value] of Object.entries(tree)) {
    if (typeof value === "string") yield [prefix + key, value];
    else yield* flattened(value, `${prefix}${key}.`);
  }
}

export async function setLanguage(code) {
  wanted = code;
  const tree = await (await fetch(`assets/words-${code}.json`)).json();
  if (code !== wanted) return;
  words = new Map(flattened(tree));
  document.documentElement.lang = language = code;
}

/** The wording of `key`, or undefined if there is none or it needs a value that is missing. */
export function wording(key, params = {}) {
  let isComplete = true;
  const text = words.get(key)?.replace(/\{(\w+)\}/g, (_, name) => {
    const value = params[name];
    isComplete &&= value !== undefined && value !== null;
    return typeof value === "number" ? number(value, 6) : value;
  });
  return isComplete ? text : undefined;
}

export const say = (key, params) => wording(key, params) ?? key;

/** `all` are the labels that /systems gives beside the systems. */
export const setLabels = (all) => (labels = all);

/** What the API calls a field, figure, result, reason, level, standing or norm check. */
export const label = (group, name) => labels[group]?.[name] ?? name.replaceAll("_", " ");

/** The choices of a request's field, as {value: label}. */
export const choicesOf = (field) => labels.choices[field] ?? {};

export function translatePage() {
  const each = (name, apply) => {
    for (const node of document.querySelectorAll(`[data-${name}]`))
      apply(node, say(node.getAttribute(`data-${name}`)));
  };
  each("text", (node, text) => (node.textContent = text));
  for (const node of document.querySelectorAll("[data-field]"))
    node.textContent = label("fields", node.getAttribute("data-field"));
  each("label", (node, text) => node.setAttribute("aria-label", text));
  each("placeholder", (node, text) => (node.placeholder = text));
}

/** Text as a search compares it. */
export const searchable = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");

const formats = new Map();

export function number(value, most = 2, least = 0, hasSign = false) {
  if (value === null || value === undefined) return NOTHING;
  const key = [language, most, least, hasSign].join();
  if (!formats.has(key)) {
    const digits = { maximumFractionDigits: most, minimumFractionDigits: least };
    formats.set(
      key,
      new Intl.NumberFormat(language, {
        ...digits,
        signDisplay: hasSign ? "exceptZero" : "auto",
        useGrouping: false,
      }),
    );
  }
  return formats.get(key).format(value).replace("-", "−");
}

export const signed = (value) => number(value, 2, 0, true);

/** A chance. It is never rounded to 100% or 0%, which would promise what is not sure. */
export function percent(share) {
  if (share === null) return NOTHING;
  const shown = Math.min(0.99, Math.max(0.001, share));
  const text = shown.toLocaleString(language, {
    style: "percent",
    maximumFractionDigits: share < 0.1 ? 1 : 0,
  });
  return (share >= 0.995 ? ">" : share < 0.0005 ? "<" : "") + text;
}

export const expectation = (value) => number(value, 3, 2);

export function day(text) {
  const date = new Date(`${text}T00:00:00`);
  return Number.isNaN(date.getTime())
    ? text
    : date.toLocaleDateString(language, { dateStyle: "medium" });
}
