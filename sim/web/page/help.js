// The dialog behind the question mark: how to play here, replays, and the sets of records.

import { withMemoryNumber } from "./address.js";
import { isIos } from "./controls.js";
import { element } from "./elements.js";
import { Memory } from "./memory.js";
import { replay } from "./replay.js";
import { onTap } from "./taps.js";

/**
 * @param {import("./handheld.js").Handheld} handheld
 * @param {Memory} memory
 * @param {import("./screen.js").Screen} screen
 * @param {() => void} pause
 */
export function offerHelp(handheld, memory, screen, pause) {
  const dialog = element("help", HTMLDialogElement);
  const opener = element("open-help", HTMLButtonElement);
  onTap(opener, () => {
    pause();
    chooseLines(dialog, screen);
    listMemories(memory.number);
    // Or it would get the focus back, and Space would open the dialog again.
    opener.blur();
    dialog.showModal();
  });
  onTap(element("close-help", HTMLButtonElement), () => dialog.close());
  for (const id of ["save-replay", "save-last-replay"]) {
    onTap(element(id, HTMLButtonElement), () => download(handheld));
  }

  const fullScreen = element("full-screen", HTMLButtonElement);
  // In full screen an iPad takes quick taps for typing, and stops the page with a warning.
  fullScreen.hidden = isIos || !document.fullscreenEnabled;
  onTap(fullScreen, () => {
    dialog.close();
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
}

/**
 * A line is shown if everything in its `data-needs` is so, of the device and the game in hand.
 * @param {HTMLElement} dialog
 * @param {import("./screen.js").Screen} screen
 */
function chooseLines(dialog, { isDesk, tableInUse }) {
  const places = tableInUse?.places ?? [];
  const has = (/** @type {string} */ kind) => places.some((place) => place.kind === kind);
  /** @type {Record<string, unknown>} */
  const facts = {
    keys: isDesk,
    touch: !isDesk,
    ios: isIos,
    "no-table": !tableInUse,
    piles: places.some(({ kind, button }) => kind === "card" && button),
    tidy: tableInUse?.canTidy,
    stacks: has("stack"),
    race: has("race"),
    "race-only": has("race") && !has("stack"),
  };
  for (const line of dialog.querySelectorAll("[data-needs]")) {
    const needs = line.getAttribute("data-needs")?.split(" ") ?? [];
    line.toggleAttribute("hidden", !needs.every((need) => facts[need]));
  }
}

/** @param {number} current */
function listMemories(current) {
  const others = Memory.numbers().filter((number) => number !== current);
  element("memories", HTMLElement).hidden = others.length === 0;
  element("memory-links", HTMLElement).replaceChildren(
    ...others.map((number) => {
      const link = document.createElement("a");
      link.href = withMemoryNumber(number);
      link.textContent = `set ${number}`;
      return link;
    }),
  );
}

/** @param {import("./handheld.js").Handheld} handheld */
function download(handheld) {
  const text = replay(handheld, element("release", HTMLElement).textContent ?? "");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `spit-${new Date().toISOString().slice(0, 19).replace(/\D/g, "-")}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
