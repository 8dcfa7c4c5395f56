// Puts each of the API's errors beside its field.

import { Refusal } from "./api.js";
import { el, fill } from "./dom.js";
import { declarations } from "./fields.js";
import { english, say, wording } from "./words.js";

export function clearFaults(root) {
  for (const node of root.querySelectorAll(".fault")) node.replaceChildren();
  for (const node of root.querySelectorAll("[aria-invalid]")) node.removeAttribute("aria-invalid");
}

function ownWording(fault, field, control) {
  if (fault.code === "invalid_type" && field.name === "rounds") return say("fault.rounds");
  if (fault.code !== "out_of_range") return control && wording(`fault.${fault.code}`);
  // A dated edition may have a narrower range than /systems gives. Then the API's message holds it.
  const value = Number(control?.value.replace(",", "."));
  const isOutside = value < field.minimum || value > field.maximum || (field.exclusive_minimum && !value);
  return isOutside ? wording(`fault.${field.exclusive_minimum ? "not_positive" : fault.code}`, field) : undefined;
}

/** Tells whether the fault has a field under `root`. */
function place(root, fault) {
  const box = [...root.querySelectorAll("[data-pointer]")].find(
    (one) => one.dataset.pointer === fault.pointer,
  );
  if (!box) return false;
  const control = box.querySelector(":scope > input, :scope > select");
  control?.setAttribute("aria-invalid", "true");
  const text = ownWording(fault, declarations.get(box), control) ?? english(fault.message);
  fill(box.querySelector(":scope > .fault"), text);
  for (let node = box; node !== root; node = node.parentElement) {
    if (node.matches("details")) node.open = true;
  }
  return true;
}

/** Marks the fields at fault, and returns a box with what belongs to no field. */
export function showRefusal(root, error) {
  if (!(error instanceof Refusal)) throw error;
  clearFaults(root);
  const left = error.faults.filter((fault) => !place(root, fault));
  const lines = left.map((fault) => [fault.line && `${say("line", fault)} `, english(fault.message)]);
  if (left.length < error.faults.length) lines.unshift(say("correct_marked"));
  const general = error.wordsKey ? say(error.wordsKey) : lines.length === 0 && english(error.message);
  return el("ul", { class: "refusal" }, (general ? [general] : lines).map((line) => el("li", {}, line)));
}
