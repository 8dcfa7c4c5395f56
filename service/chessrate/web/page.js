// Starts the page: language, theme, embedding and the tabs.

import { Refusal, get, worded } from "./common/api.js";
import { ownListRow } from "./files/file.js";
import { isExport } from "./club-list/store.js";
import { clubList } from "./club-list/tab.js";
import { button, byId, fill } from "./common/dom.js";
import { wholeEvent } from "./whole-event/tab.js";
import { myRating } from "./my-rating/tab.js";
import { lasting, thisTab } from "./common/storage.js";
import {
  LANGUAGES,
  language,
  say,
  setLabels,
  setLanguage,
  translatePage,
  wording,
} from "./common/words.js";

const LANGUAGE = "chessrate.language";
const THEME = "chessrate.theme";
const OPEN_TAB = "chessrate.open-tab";
const THEMES = ["light", "dark"];

const query = new URLSearchParams(location.search);
const asked = (name) => query.get(name)?.trim().toLowerCase();
const root = document.documentElement;
const tabs = ["mine", "event", "club"].map((name) => byId(`tab-${name}`));
const systems = [];
let panels = [];
let warning = [];

function warn(key, params) {
  warning = [key, params];
  const again = key &&
    byId("main").hidden && [" ", button(say("try_again"), () => location.reload())];
  fill(byId("banner"), key && say(key, params), again);
}

/** In place, as the tabs hold on to the list and its entries. */
async function loadSystems() {
  const { systems: found, labels } = await get(worded("systems"));
  setLabels(labels);
  found.forEach((system, at) => (systems[at] = Object.assign(systems[at] ?? {}, system)));
}

async function speak(code) {
  await setLanguage(code).catch(() => {
    throw new Refusal(0);
  });
  if (systems.length > 0) await loadSystems().catch(() => {});
  byId("language").value = language;
  document.title = `chessrate: ${say("page_title")}`;
  translatePage();
  warn(...warning);
  for (const panel of panels) panel.draw();
}

function offerLanguages() {
  byId("language").addEventListener("change", async ({ target }) => {
    try {
      await speak(target.value);
    } catch {
      target.value = language;
      return warn("unreachable");
    }
    lasting.write(LANGUAGE, language);
    if (!query.has("lang")) return;
    query.set("lang", language);
    history.replaceState(null, "", `?${query}${location.hash}`);
  });
  const wishes = [asked("lang"), lasting.read(LANGUAGE), ...navigator.languages, "en"];
  return speak(
    wishes
      .map((wish) => wish?.split("-")[0].toLowerCase())
      .find((code) => LANGUAGES.includes(code)),
  );
}

function offerThemes() {
  const wish = [asked("theme"), lasting.read(THEME)].find((theme) => THEMES.includes(theme));
  if (wish) root.dataset.theme = wish;
  byId("theme").addEventListener("click", () => {
    const isDark = root.dataset.theme
      ? root.dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = isDark ? "light" : "dark";
    lasting.write(THEME, root.dataset.theme);
  });
}

function selectTab(chosen) {
  thisTab.write(OPEN_TAB, chosen.id);
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
}

function offerTabs() {
  tabs.forEach((tab, at) => {
    tab.addEventListener("click", () => selectTab(tab));
    tab.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step && tabs.at((at + step) % tabs.length);
      next?.click();
      next?.focus();
    });
  });
  const wishes = location.hash ? [] : [`tab-${asked("tab")}`, thisTab.read(OPEN_TAB)];
  selectTab(wishes.map((id) => tabs.find((tab) => tab.id === id)).find(Boolean) ?? tabs[0]);
}

/** Files may be dropped anywhere. They go to the open tab, or else to the one that they suit. */
function acceptDrops(choosers) {
  const over = (isOver) => async (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    root.classList.toggle("dropping", isOver);
    if (event.type !== "drop") return;
    const open = Object.keys(choosers).find((name) => !byId(name).hidden);
    const files = await choosers[open ?? "event"].read([...event.dataTransfer.files]);
    const name = files.some(isExport)
      ? "club"
      : (open ?? (files.some(ownListRow) ? "club" : "event"));
    byId(`tab-${name}`).click();
    choosers[name].take(files);
  };
  for (const type of ["dragover", "dragleave", "drop"])
    window.addEventListener(type, over(type === "dragover"));
}

async function start() {
  root.classList.toggle("embedded", ["1", "true"].includes(asked("embed")));
  offerThemes();
  await offerLanguages();
  await loadSystems();
  translatePage();
  const named = (wanted) => systems.find(({ id }) => id === wanted);
  const addressed = named(asked("system"));
  const firstOf = (tab) => addressed ?? named(byId(tab).dataset.system) ?? systems[0];
  const toClubList = async (held, system) => {
    if (await club.takeOver(held, system)) byId("tab-club").click();
  };
  offerTabs();
  const [event, club] = await Promise.all([
    wholeEvent({ systems, first: firstOf("event"), addressed, toClubList }),
    clubList({ systems, first: firstOf("club"), addressed }),
  ]);
  panels = [
    myRating({ systems, first: firstOf("mine"), place: addressed?.id ?? "", warn }),
    event,
    club,
  ];
  acceptDrops({ event: event.chooser, club: club.chooser });
  byId("main").hidden = false;
  for (const panel of panels) panel.draw();
  if (asked("system") && !addressed) warn("system_unknown", { system: query.get("system") });
}

start().catch((error) => {
  if (wording("unreachable")) warn(error.wordsKey ?? "server_failed");
  else fill(byId("banner"), "The page could not be loaded. Check your connection and reload it.");
  if (!error.wordsKey) throw error;
});
