// Takes a file dropped anywhere, which the browser would otherwise open in place of the game.

import { byId } from "../dom.js";
import { selectTab } from "../tabs.js";

const advice = "The command “arbiter check” takes a whole folder.";

/**
 * @param {(file: File) => void} check
 * @param {(source: string, reason: string) => void} refuse
 */
export function listenForDrops(check, refuse) {
  const { classList } = byId("check");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    selectTab("check-tab");
    classList.add("receiving");
  });
  addEventListener("dragleave", () => classList.remove("receiving"));
  addEventListener("drop", (event) => {
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    classList.remove("receiving");
    selectTab("check-tab");
    const isFolder = [...(event.dataTransfer?.items ?? [])].some((item) => item.webkitGetAsEntry()?.isDirectory);
    if (another) refuse("Several files", `Drop one file at a time. ${advice}`);
    else if (isFolder) refuse(file.name, `This is a folder: drop one of its files. ${advice}`);
    else check(file);
  });
}
