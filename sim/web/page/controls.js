// Turns fingers, the mouse and keys into presses.

import { element } from "./elements.js";
import { ifSlidOntoCard, whenAimed } from "./gestures.js";
import { BUTTONS } from "./keys.js";
import { plausible, Stamps } from "./stamps.js";
import { ifTapped } from "./taps.js";

// A finger that has been down this long is resting, and holds nothing.
const RESTING_MS = 2000;
// Two people who reach for menu within this time both mean the same.
const SAME_MENU_MS = 800;
// Some screen readers send a touch and then a click for one press.
const SAME_CLICK_MS = 500;
const LATER_TOUCH_EVENTS = ["touchmove", "touchend", "touchcancel"];

export const isIos = navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 0;

/**
 * @typedef {object} Listener
 * @property {(button: string, stampMs: number, isHeld: boolean) => void} press
 * @property {(button: string, stampMs: number) => void} release Nothing holds it any longer.
 * @property {(button: string, sides: string[], stampMs: number) => void} pressWith A card, with
 *   just these big buttons down.
 * @property {() => void} type A key of the game's has been pressed.
 */

export class Controls {
  /** @type {Map<number | string, {button: string, timer?: number}>} By pointer or key. */
  #held = new Map();
  /** @type {{by: unknown, stampMs: number}} */
  #lastMenu = { by: null, stampMs: -Infinity };
  #device = element("device", HTMLElement);
  #stamps = new Stamps(isIos);
  /** @type {Event | undefined} */
  #lastDown;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#device.addEventListener("pointerdown", (event) => this.#pointerDown(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#release(event.pointerId, this.#stamp(event)));
    }
    this.#device.addEventListener("click", (event) => this.#click(event));
    const endDispatch = (/** @type {Event} */ event) => this.#stamps.endDispatch(event.timeStamp);
    addEventListener("touchstart", (event) => {
      endDispatch(event);
      // The rest of a touch goes to its element, and no further if that has left the page.
      for (const type of LATER_TOUCH_EVENTS) event.target?.addEventListener(type, endDispatch);
    });
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#release(event.code, this.#stamp(event)));

    // Safari zooms, selects and magnifies in spite of the style sheet. A mouse would move the focus.
    for (const type of ["touchstart", "touchend", "gesturestart", "contextmenu", "mousedown"]) {
      const prevent = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
      this.#device.addEventListener(type, prevent, { passive: false });
    }
  }

  releaseAll() {
    for (const holder of this.#held.keys()) this.#release(holder, performance.now());
  }

  /** @param {PointerEvent} down */
  #pointerDown(down) {
    const { face, button } = pressedBy(down);
    const stampMs = this.#stamp(down);
    if (!face || !button || down.button !== 0) return;
    this.#lastDown = down;
    // A card that could end a race waits for nothing.
    if (face.matches("#device:not(.racing) [data-mark^=goes]")) {
      whenAimed(down, face, (sides, last) => {
        const aimedMs = last ? this.#stamp(last) : performance.now();
        if (sides) this.#listener.pressWith(button, sides, aimedMs);
        else this.#listener.press(button, aimedMs, false);
      });
    } else if (face.matches(".card, .big")) {
      this.#hold(down.pointerId, button, stampMs, down.pointerType === "touch");
      if (!face.matches(".can-tidy .big")) return;
      ifSlidOntoCard(down, button, (card, up) => {
        this.#listener.pressWith(card, ["left", "right"], this.#stamp(up));
      });
    } else {
      ifTapped(down, (up) => face.isConnected && this.#tap(face, button, this.#stamp(up)));
    }
  }

  /** @param {MouseEvent} click Only one that no pointer made counts: Enter's, or a screen reader's. */
  #click(click) {
    const { face, button } = pressedBy(click);
    const down = this.#lastDown;
    const isEcho = down?.target === face && click.timeStamp - down.timeStamp < SAME_CLICK_MS;
    if (face && button && click.detail === 0 && !isEcho) this.#tap(face, button, performance.now());
  }

  /**
   * @param {Element} face
   * @param {string} button
   * @param {number} stampMs
   */
  #tap(face, button, stampMs) {
    if (button !== "menu" || this.#isNewMenu(face, stampMs)) {
      this.#listener.press(button, stampMs, false);
    }
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { code } = event;
    const button = BUTTONS[code];
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isForFocus = code === "Space" && event.target instanceof HTMLButtonElement;
    if (!button || isShortcut || isForFocus || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    const stampMs = this.#stamp(event);
    if (event.repeat || (button === "menu" && !this.#isNewMenu(code, stampMs))) return;
    this.#hold(code, button, stampMs, false);
    this.#listener.type();
  }

  /**
   * @param {unknown} by
   * @param {number} stampMs
   */
  #isNewMenu(by, stampMs) {
    const last = this.#lastMenu;
    if (by !== last.by && stampMs - last.stampMs < SAME_MENU_MS) return false;
    this.#lastMenu = { by, stampMs };
    return true;
  }

  /**
   * Each one is a press, even if something else has the button down.
   * @param {number | string} holder
   * @param {string} button
   * @param {number} stampMs
   * @param {boolean} mayRest
   */
  #hold(holder, button, stampMs, mayRest) {
    this.#release(holder, stampMs);
    const letGo = () => this.#release(holder, performance.now());
    this.#held.set(holder, { button, timer: mayRest ? setTimeout(letGo, RESTING_MS) : undefined });
    this.#show(button, true);
    this.#listener.press(button, stampMs, true);
  }

  /**
   * @param {number | string} holder
   * @param {number} stampMs
   */
  #release(holder, stampMs) {
    const held = this.#held.get(holder);
    if (!held) return;
    clearTimeout(held.timer);
    this.#held.delete(holder);
    if ([...this.#held.values()].some(({ button }) => button === held.button)) return;
    this.#show(held.button, false);
    this.#listener.release(held.button, stampMs);
  }

  /**
   * @param {string} button
   * @param {boolean} isDown
   */
  #show(button, isDown) {
    for (const face of this.#device.querySelectorAll(`[data-button="${button}"]`)) {
      face.classList.toggle("down", isDown);
    }
  }

  /** @param {Event} event */
  #stamp(event) {
    const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
    if (isTouch) return this.#stamps.ofTouch(event.timeStamp, performance.now());
    return plausible(event.timeStamp, performance.now());
  }
}

/** @param {Event} event */
function pressedBy({ target }) {
  const face = target instanceof Element ? target.closest("[data-button]") : null;
  return { face, button: face?.getAttribute("data-button") };
}
