// Tells a screen reader what is new: each heading and verdict, and on a table each prompt.

import { element, make } from "./elements.js";
import { nameOf, saidTo } from "./names.js";

const MOST_KEPT = 8;

export class Announcer {
  #region = element("announcements", HTMLElement);
  /** @type {Set<string>} */
  #said = new Set();

  /** @param {import("./scene.js").Scene} scene */
  update({ places, readers, bigButtons, game }) {
    const lines = places.map((place) => {
      const { kind, seat, value, name } = place;
      if (value === null) return "";
      if (kind === "heading" || (kind === "words" && bigButtons)) {
        return saidTo(seat, readers, String(value));
      }
      const isPrompt = kind === "picture" && (bigButtons || game === "running");
      return isPrompt || name.endsWith(".spit") ? nameOf(place, readers) : "";
    });
    const saying = new Set(lines.filter(Boolean));
    for (const line of saying) if (!this.#said.has(line)) this.#region.append(make("p", "", line));
    this.#said = saying;
    while (this.#region.children.length > MOST_KEPT) this.#region.firstChild?.remove();
  }
}
