// Works the handheld's switches so that its debouncer sees every press, each at its own time.

// Any shorter, and the debouncer would take a tap for noise.
const TAP_US = 1000;
// It takes a button for released once it has been open this long.
const RELEASE_US = 15_000;

export class Contacts {
  #handheld;

  /** @param {import("./handheld.js").Handheld} handheld */
  constructor(handheld) {
    this.#handheld = handheld;
  }

  /**
   * A button that is held must first be let go, which delays the press. So only those are held
   * for which holding means something: menu, and a big button that is aiming a card.
   * @param {string} button
   * @param {number} timeUs
   * @param {boolean} isHeld
   */
  press(button, timeUs, isHeld) {
    const edges = this.#handheld.contacts[button] ?? [];
    const closedUs = edges.at(edges.length % 2 ? -1 : -2) ?? -Infinity;
    // Two fingers of one hand, landing together.
    if (timeUs < closedUs + TAP_US + RELEASE_US) return;
    this.release(button, timeUs);
    const closeUs = Math.max(timeUs, (edges.at(-1) ?? -Infinity) + RELEASE_US);
    this.#handheld.toggle(button, closeUs);
    const mayHold = button === "menu" || (isBig(button) && !this.#handheld.scene.isRace);
    if (!(isHeld && mayHold)) this.release(button, closeUs);
  }

  /**
   * @param {string} button
   * @param {number} timeUs
   */
  release(button, timeUs) {
    const edges = this.#handheld.contacts[button] ?? [];
    if (edges.length % 2 === 0) return;
    this.#handheld.toggle(button, Math.max(timeUs, edges[edges.length - 1] + TAP_US));
  }

  /**
   * Tap a pile's button while just these of its seat's big buttons are down.
   * @param {string} button
   * @param {string[]} sides
   * @param {number} timeUs
   */
  pressWith(button, sides, timeUs) {
    const bigs = ["left", "right"].map((side) => {
      const name = button.replace(/\d$/, side);
      if (!sides.includes(side)) this.release(name, timeUs);
      const edges = this.#handheld.contacts[name] ?? [];
      const lastUs = edges.at(-1) ?? -Infinity;
      const isOpen = edges.length % 2 === 0;
      return {
        name,
        isWanted: sides.includes(side),
        readyUs: lastUs + (isOpen ? RELEASE_US : 0),
        isOpen,
      };
    });
    const tapUs = Math.max(timeUs, ...bigs.map(({ readyUs }) => readyUs));
    for (const { name, isWanted, isOpen } of bigs) {
      if (isWanted && isOpen) this.press(name, tapUs, false);
    }
    this.press(button, tapUs, false);
  }

  releaseBigButtons() {
    const { contacts, nowUs } = this.#handheld;
    for (const button of Object.keys(contacts).filter(isBig)) this.release(button, nowUs);
  }
}

/** @param {string} button */
function isBig(button) {
  return /left|right/.test(button);
}
