// Calls the public API, and asks for a key when the server wants one.

import { askText } from "./dialog.js";
import { thisTab } from "./storage.js";
import { language, say } from "./words.js";

const KEY = "chessrate.key";
const PATIENCE_MS = 120_000;

let key = thisTab.read(KEY) ?? "";
let keyQuestion = null;

export const currentKey = () => key;

/** A call that failed. `faults` are the API's errors; `wordsKey` names the page's own wording. */
export class Refusal extends Error {
  constructor(status, problem = {}) {
    super(problem.detail ?? `HTTP ${status}`);
    this.faults = problem.errors ?? [];
    const known = {
      0: "unreachable",
      401: "key_needed",
      413: "too_large",
      429: "busy",
      503: "busy",
    };
    this.wordsKey = known[status] ?? (problem.detail ? undefined : "server_failed");
  }
}

// XMLHttpRequest, because fetch cannot report the progress of an upload.
function exchange(method, path, body, { signal, onProgress }) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const call = new XMLHttpRequest();
    call.open(method, path);
    call.responseType = "blob";
    call.timeout = PATIENCE_MS;
    if (key) call.setRequestHeader("X-API-Key", key);
    if (typeof body === "string") call.setRequestHeader("Content-Type", "application/json");
    if (onProgress) call.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    call.onload = () => resolve(call);
    call.onerror = call.ontimeout = () => reject(new Refusal(0));
    call.onabort = () => reject(signal?.reason ?? new Refusal(0));
    signal?.addEventListener("abort", () => call.abort());
    call.send(body);
  });
}

async function askForKey() {
  const entered = await askText({
    title: say("key_title"),
    text: say(key ? "key_wrong" : "key_needed"),
    label: say("key_label"),
    action: say("continue"),
    type: "password",
    // A header cannot carry other characters.
    pattern: "[ -~]+",
  });
  if (entered) thisTab.write(KEY, (key = entered));
  keyQuestion = null;
  return Boolean(entered);
}

async function send(method, path, body, how) {
  const call = await exchange(method, path, body, how);
  if (call.status === 200) return call;
  if (call.status === 401 && (await (keyQuestion ??= askForKey())))
    return send(method, path, body, how);
  const isProblem = call.getResponseHeader("Content-Type")?.includes("problem+json");
  const problem = isProblem ? JSON.parse(await call.response.text()) : {};
  how.signal?.throwIfAborted();
  throw new Refusal(call.status, problem);
}

async function json(method, path, body, how = {}) {
  const text = await (await send(method, path, body, how)).response.text();
  how.signal?.throwIfAborted();
  try {
    return JSON.parse(text);
  } catch {
    // Such as a hotel network's login page.
    throw new Refusal(0);
  }
}

export const get = (path) => json("GET", path, null);

/** Asks for texts in the page's language, with labels in place of the API's own words. */
export const worded = (path) => `${path}?lang=${language}&labels=true`;

export const post = (path, body, how) =>
  json("POST", worded(path), body instanceof FormData ? body : JSON.stringify(body), how);

export async function postForFile(path, form) {
  const call = await send("POST", worded(path), form, {});
  const name = call.getResponseHeader("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
  return { blob: call.response, name };
}

/** Each call of the result cancels the signal it gave before, so no old answer is ever shown. */
export function latestOnly() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
