// Form controls for the fields that /systems declares. Values are kept as typed.

import { button, el, fill, freshId } from "./dom.js";
import { choicesOf, label, number, say, wording } from "./words.js";

const NUMERIC = ["rating", "number", "integer"];
// They change no rating. A form that needs one for a norm asks for it.
const IDENTITY = [
  "id",
  "name",
  "fide_id",
  "club",
  "title",
  "womens_title",
  "federation",
  "sex",
  "team",
  "section",
];
// Half a phone's width would break such a label within a word, or into three lines.
const LONG_LABEL = /\p{L}{14}|.{26}/u;
// And it would cut off such a choice.
const LONG_CHOICE = /.{11}/u;
const BROKEN_DATE = "incomplete";

export const readOn = (route, fields, wanted = []) =>
  fields.filter(
    ({ name, routes }) =>
      routes.includes(route) && (wanted.includes(name) || !IDENTITY.includes(name)),
  );

export const isCommon = (field) => field.common || field.required;
export const asCommon = (names) => (field) =>
  names.includes(field.name) ? { ...field, common: true } : field;
export const isRare = (field) => !isCommon(field);
export const isFilled = (value) => (Array.isArray(value) ? value : (value ?? "").trim()).length > 0;
export const anyFilled = (fields, values) => fields.some((field) => isFilled(values[field.name]));
export const labelOf = (field) => field.label ?? label("fields", field.name);

/** A field of the request itself, which takes one of the choices that /systems names. */
export function choiceField(name, more = {}) {
  const choice_labels = choicesOf(name);
  return { name, type: "choice", choices: Object.keys(choice_labels), choice_labels, ...more };
}

/** The filled fields as the API takes them. What cannot be read is left for the API to refuse. */
export function sendable(fields, values) {
  const filled = fields.filter((field) => isFilled(values[field.name]));
  return Object.fromEntries(filled.map((field) => [field.name, forApi(field, values[field.name])]));
}

function forApi(field, value) {
  if (Array.isArray(value)) {
    return field.members ? value.map((record) => sendable(field.members, record)) : value;
  }
  const text = value.trim();
  if (field.type === "boolean") return { true: true, false: false }[text] ?? text;
  // "1,500" becomes "1.500", which the API refuses as ambiguous where it could mean thousands.
  return NUMERIC.includes(field.type) ? text.replace(",", ".").replace("−", "-") : text;
}

export function choiceName(field, choice) {
  if (field.type === "boolean") return say(String(choice) === "true" ? "yes" : "no");
  return field.choice_labels?.[choice] ?? String(choice);
}

function selectFor(field) {
  const choices = field.choices ?? [true, false];
  const hasDefault = field.default !== null && field.default !== undefined;
  const blank = hasDefault ? say("default_is", { value: choiceName(field, field.default) }) : "";
  return el(
    "select",
    {},
    !field.neverBlank && el("option", { value: "" }, blank),
    choices.map((choice) => el("option", { value: String(choice) }, choiceName(field, choice))),
  );
}

function controlFor(field) {
  if (field.type === "choice" || field.type === "boolean") return selectFor(field);
  if (field.type === "date") return el("input", { type: "date", max: "2999-12-31" });
  // Not type=number: it would swallow a mistyped value without a word.
  const keys = field.type === "integer" ? "numeric" : "decimal";
  // A phone's number pad has no minus sign.
  const hasPad = NUMERIC.includes(field.type) && (field.type === "rating" || field.minimum >= 0);
  const fallback = typeof field.default === "number" ? number(field.default, 6) : undefined;
  return el("input", {
    inputmode: hasPad && keys,
    autocomplete: "off",
    placeholder: field.placeholder ?? fallback,
  });
}

function hintFor(field) {
  const own = field.hint ?? wording(`hint.${field.name}`);
  return own ?? (isRare(field) && field.description);
}

const hasLongChoice = (field) =>
  field.type === "choice" &&
  [...selectFor(field).options].some(({ text }) => LONG_CHOICE.test(text));

const boxed = (tag, field, pointer, ...content) => {
  const size = LONG_LABEL.test(labelOf(field)) || hasLongChoice(field) ? " long" : "";
  return el(tag, { class: `field ${field.type}${size}`, "data-pointer": pointer }, content);
};

function single(field, values, pointer, changed, bare) {
  const control = controlFor(field);
  const [id, hint] = [freshId(), !bare && hintFor(field)];
  control.id = id;
  control.name = field.name;
  control.value = values[field.name] ?? "";
  control.setAttribute("aria-describedby", `${id}-fault${hint ? ` ${id}-hint` : ""}`);
  const take = () => {
    // A half-typed date reads as empty, and must not pass for no date.
    const value = control.validity.badInput ? BROKEN_DATE : control.value;
    if (value === (values[field.name] ?? "")) return;
    values[field.name] = value;
    changed(field);
  };
  control.addEventListener("input", take);
  if (field.type === "date") control.addEventListener("blur", take);
  return boxed(
    "div",
    field,
    pointer,
    el("label", { for: id }, labelOf(field)),
    control,
    el("p", { id: `${id}-fault`, class: "fault", "aria-live": "polite" }),
    hint && el("p", { id: `${id}-hint`, class: "hint" }, hint),
  );
}

function ticks(field, values, changed) {
  const chosen = () => (Array.isArray(values[field.name]) ? values[field.name] : []);
  return field.choices.map((choice) => {
    const onchange = ({ target }) => {
      const others = chosen().filter((one) => one !== choice);
      values[field.name] = target.checked ? [...others, choice] : others;
      changed(field);
    };
    const input = el("input", { type: "checkbox", checked: chosen().includes(choice), onchange });
    return el("label", { class: "tick" }, input, choiceName(field, choice));
  });
}

function records(field, values, pointer, changed) {
  const list = el("div");
  const rows = () => (Array.isArray(values[field.name]) ? values[field.name] : []);
  const replace = (next) => {
    values[field.name] = next;
    draw();
    changed(field);
  };
  const row = (record, at) =>
    el(
      "div",
      { class: "record" },
      fieldGrid(field.members, record, `${pointer}/${at}`, changed, true),
      button(
        say("remove_row"),
        () => (replace(rows().filter((one) => one !== record)), add.focus()),
        { class: "quiet" },
      ),
    );
  const draw = () => fill(list, rows().map(row));
  const add = button(say("add_row"), () => {
    replace([...rows(), {}]);
    list.lastChild.querySelector("input, select").focus();
  });
  draw();
  return [list, add];
}

/** One field, bound to `values`. `base` is the JSON pointer of the object that holds it. */
export function fieldBox(field, values, base, changed, bare = false) {
  const pointer = `${base}/${field.name}`;
  if (field.type !== "records" && field.type !== "choices") {
    return single(field, values, pointer, changed, bare);
  }
  return boxed(
    "fieldset",
    field,
    pointer,
    el("legend", {}, labelOf(field)),
    el("p", { class: "hint" }, hintFor(field)),
    field.members ? records(field, values, pointer, changed) : ticks(field, values, changed),
    el("p", { class: "fault", "aria-live": "polite" }),
  );
}

export const fieldGrid = (fields, values, base, changed, bare = false) =>
  fields.length > 0 &&
  el(
    "div",
    { class: "grid" },
    fields.map((field) => fieldBox(field, values, base, changed, bare)),
  );

/** Rare fields, folded away unless one is filled: a hidden value must not change the result. */
export const folded = (title, fields, values, base, changed) =>
  fields.length > 0 &&
  el(
    "details",
    { open: anyFilled(fields, values) },
    el("summary", {}, title),
    fieldGrid(fields, values, base, changed),
  );

export const systemField = (chosen) =>
  choiceField("system", { neverBlank: true, hint: chosen.summary });
