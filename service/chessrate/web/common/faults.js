// Puts each of the API's errors beside its field.

import { Refusal } from "./api.js";
import { el, fill } from "./dom.js";
import { say } from "./words.js";

export function clearFaults(root) {
  for (const node of root.querySelectorAll(".fault")) node.replaceChildren();
  for (const node of root.querySelectorAll("[aria-invalid]")) node.removeAttribute("aria-invalid");
}

/** Tells whether the fault has a field under `root`. */
export function markField(root, fault) {
  const box = [...root.querySelectorAll("[data-pointer]")].find(
    (one) => one.dataset.pointer === fault.pointer,
  );
  if (!box) return false;
  const control = box.querySelector(":scope > input, :scope > select");
  control?.setAttribute("aria-invalid", "true");
  fill(box.querySelector(":scope > .fault"), fault.message);
  for (let node = box; node !== root; node = node.parentElement) {
    if (node.matches("details")) node.open = true;
  }
  return true;
}

/** Marks the fields at fault, and returns a box with what belongs to no field. */
export function showRefusal(root, error) {
  if (!(error instanceof Refusal)) throw error;
  clearFaults(root);
  const left = error.faults.filter((fault) => !markField(root, fault));
  const lines = left.map((fault) => [
    fault.params?.file && !fault.message.includes(fault.params.file) && `${fault.params.file}: `,
    fault.line && `${say("line", fault)} `,
    fault.message,
  ]);
  if (left.length < error.faults.length) lines.unshift(say("correct_marked"));
  const general = error.wordsKey ? say(error.wordsKey) : lines.length === 0 && error.message;
  return el(
    "ul",
    { class: "refusal" },
    (general ? [general] : lines).map((line) => el("li", {}, line)),
  );
}
