// Modal questions. The browser's own prompt() and confirm() may be blocked inside a frame.

import { button, el, freshId } from "./dom.js";
import { say } from "./words.js";

export function openDialog(title, content, attributes = {}) {
  const id = freshId();
  const dialog = el(
    "dialog",
    { "aria-labelledby": id, ...attributes },
    el("h2", { id }, title),
    content,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A wide dialog to read, with a button in its corner that closes it. */
export function openSheet(title, content) {
  const leave = button("×", () => dialog.close(), {
    class: "icon quiet corner",
    "aria-label": say("close"),
  });
  const dialog = openDialog(title, [leave, content], { class: "wide" });
  return dialog;
}

/** `actions` maps values to their buttons' texts, the usual one first. Resolves to "" on cancel. */
export function choose(title, content, actions) {
  return new Promise((resolve) => {
    const [[usual, usualText], ...others] = Object.entries(actions);
    const onsubmit = (event) => {
      event.preventDefault();
      dialog.close(usual);
    };
    const buttons = el(
      "div",
      { class: "buttons" },
      el("button", { class: "primary" }, usualText),
      others.map(([value, text]) => button(text, () => dialog.close(value))),
      button(say("cancel"), () => dialog.close()),
    );
    const dialog = openDialog(title, el("form", { onsubmit }, content, buttons));
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}

/** Resolves to true if the user agrees. */
export const agree = async (title, content, yes) => Boolean(await choose(title, content, { yes }));

/** Resolves to the text entered, or to null. */
export async function askText({ title, text = "", label, action, ...attributes }) {
  const input = el("input", { required: true, pattern: ".*\\S.*", maxlength: 200, ...attributes });
  const content = [text && el("p", {}, text), el("label", { class: "field" }, label, input)];
  const answer = agree(title, content, action);
  input.select();
  return (await answer) ? input.value.trim() : null;
}
