// Takes a file dropped anywhere, which the browser would otherwise open in place of the game.

import { byId } from "./dom.js";
import { selectTab } from "./tabs.js";

const advice = "The command “arbiter check” takes a whole folder.";

/**
 * @param {{check: (file: File) => void, refuse: (source: string, reason: string) => void}} checkTab
 * @param {{openFile: (file: File) => void}} designTab takes a definition
 */
export function listenForDrops(checkTab, designTab) {
  const { classList } = byId("check");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // The file's name is not known until it is dropped.
    if (byId("design").hidden) selectTab("check-tab");
    classList.add("receiving");
  });
  addEventListener("dragleave", () => classList.remove("receiving"));
  addEventListener("drop", (event) => {
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    classList.remove("receiving");
    const isFolder = [...(event.dataTransfer?.items ?? [])].some((item) => item.webkitGetAsEntry()?.isDirectory);
    const isDefinition = !another && !isFolder && /\.ini$/i.test(file.name);
    selectTab(isDefinition ? "design-tab" : "check-tab");
    if (isDefinition) designTab.openFile(file);
    else if (another) checkTab.refuse("Several files", `Drop one file at a time. ${advice}`);
    else if (isFolder) checkTab.refuse(file.name, `This is a folder: drop one of its files. ${advice}`);
    else checkTab.check(file);
  });
}
