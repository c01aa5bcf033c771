// Switches between the page's tabs.

import { byId } from "./dom.js";

const tabs = [...byId("tabs").querySelectorAll("button")];

export function listenToTabs() {
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => selectTab(tab.id));
    tab.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const next = step && tabs.at((index + step) % tabs.length);
      if (!next) return;
      selectTab(next.id);
      next.focus();
    });
  }
}

/** A reload stays on its tab, while a link opens in Play. */
export function restoreTab() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const before = navigation?.type === "reload" && tabs.find(({ id }) => id === history.state?.tab);
  if (before) selectTab(before.id);
}

/**
 * @param {string} id
 * @param {() => void} handle
 */
export function whenShown(id, handle) {
  byId(id).addEventListener("shown", handle);
}

/** @param {string} id */
export function selectTab(id) {
  history.replaceState({ tab: id }, "");
  if (byId(id).ariaSelected === "true") return;
  for (const tab of tabs) {
    const selected = tab.id === id;
    tab.setAttribute("aria-selected", String(selected));
    tab.tabIndex = selected ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "").hidden = !selected;
  }
  byId(id).dispatchEvent(new Event("shown"));
}
