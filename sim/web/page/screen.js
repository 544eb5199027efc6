// Decides which views there are, which way they face and how large they are.

import { Announcer } from "./announcer.js";
import { element } from "./elements.js";
import { fadeIn } from "./motion.js";
import { saidTo } from "./names.js";
import { SEATS } from "./scene.js";
import { View } from "./view.js";

// A table's width, as a share of its height: where the wide one takes over, and the most that
// each may be stretched.
const WIDE_FROM = 0.85;
const STRETCH = { tall: [0.4, 0.85], wide: [1.1, 2], half: [0.8, 1.15] };
// Two views stand side by side in a window that is at least this wide for its height.
const SIDE_BY_SIDE_FROM = 0.7;
// Room at each side of a wide table for the tools, and round a view on a desk. In CSS pixels.
const GUTTER = 48;
const MARGIN = 12;
const BETWEEN_VIEWS = 56;

const hasMouse = matchMedia("(hover: hover) and (pointer: fine)");

export class Screen {
  /** @type {{places: import("./scene.js").Place[], canTidy: boolean} | undefined} Even if paused. */
  tableInUse;
  #device = element("device", HTMLElement);
  #room = element("views", HTMLElement);
  #announcer = new Announcer();
  #scene;
  #onSlap;
  /** @type {View[]} */
  #views = [];
  #laidOut = { number: 0, hasTable: false, width: 0, height: 0 };
  #hasTyped = false;
  #isForTwo = false;
  /** The end of the glass from which a scene for two was last pressed. */
  #usersEnd = 0;
  #handsDown = 0;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {() => void} onSlap
   */
  constructor(scene, onSlap) {
    this.#scene = scene;
    this.#onSlap = onSlap;
    new ResizeObserver(() => {
      const { width, height } = this.#laidOut;
      if (width !== this.#room.clientWidth || height !== this.#room.clientHeight) this.#layOut();
    }).observe(this.#room);
    hasMouse.addEventListener("change", () => this.#layOut());
  }

  /** Whether the players sit side by side at a keyboard, and not at the ends of the glass. */
  get isDesk() {
    return hasMouse.matches || this.#hasTyped;
  }

  useKeyboard() {
    const wasDesk = this.isDesk;
    this.#hasTyped = true;
    if (!wasDesk) this.#layOut();
  }

  /** @param {string} button If this leads to a scene for one, that will face whoever pressed it. */
  turnTowards(button) {
    if (this.#isForTwo && button !== "menu") this.#usersEnd = SEATS.indexOf(button.split(".")[0]);
  }

  update() {
    const scene = this.#scene;
    const { number, hasTable } = this.#laidOut;
    if (scene.number === number && Boolean(scene.bigButtons) === hasTable) {
      for (const view of this.#views) view.update();
    } else {
      this.#layOut();
      if (number && !scene.bigButtons) fadeIn(this.#room);
    }
    if (this.#device.dataset.game !== scene.game) this.#device.dataset.game = scene.game;
    this.#device.classList.toggle("racing", scene.isRace);
    if (!scene.changed.size) return;
    scene.changed.clear();
    this.#announcer.update(scene);
    const handsDown = scene.places.filter(({ value }) => value === "hand").length;
    if (handsDown > this.#handsDown) this.#onSlap();
    this.#handsDown = handsDown;
  }

  #layOut() {
    const { number, readers, bigButtons, game, places, canTidy } = this.#scene;
    this.#isForTwo = readers.length === 2;
    if (bigButtons) this.tableInUse = { places, canTidy };
    else if (game === "none") this.tableInUse = undefined;

    const device = this.#device;
    device.classList.toggle("desk", this.isDesk);
    const { clientWidth: width, clientHeight: height } = this.#room;
    this.#laidOut = { number, hasTable: Boolean(bigButtons), width, height };
    const plans = this.isDesk ? this.#plansForDesk() : [this.#planForGlass()];
    device.classList.toggle("turned", !this.isDesk && !this.#isForTwo && this.#usersEnd === 1);
    Object.assign(device.dataset, {
      shape: plans[0].shape,
      readers: readers.length,
      menu: game === "none" ? "back" : "pause",
      scene: bigButtons ? "table" : game === "none" ? "page" : "pause",
    });
    const words = game === "none" ? "Back" : game === "paused" ? "Menu" : "Pause";
    for (const [seat, id] of ["near-menu", "far-menu"].entries()) {
      element(id, HTMLElement).setAttribute("aria-label", saidTo(seat, readers, words));
    }
    const hadFocus = this.#room.contains(document.activeElement);
    this.#views = plans.map((plan) => new View(this.#scene, plan));
    this.#room.replaceChildren(...this.#views.map((view) => view.element));
    if (hadFocus) /** @type {HTMLElement?} */ (this.#room.querySelector(".place:enabled"))?.focus();
  }

  /** @returns {import("./view.js").Plan} */
  #planForGlass() {
    const { readers } = this.#scene;
    const { width, height } = this.#laidOut;
    const shape = width < WIDE_FROM * height ? "tall" : "wide";
    const [across, down] =
      shape === "wide" ? [width - 2 * GUTTER, height - MARGIN] : [width, height];
    const size = fitted(across, down, STRETCH[shape]);
    return { seat: readers[0], readers, keyed: [], shape, isHalf: false, ...size };
  }

  /**
   * Each reader has a view. Away from the table, they share one if they are told the same.
   * @returns {import("./view.js").Plan[]}
   */
  #plansForDesk() {
    const { readers, bigButtons, places } = this.#scene;
    const isHalf = this.#isForTwo && !bigButtons;
    const headings = places.filter(({ kind }) => kind === "heading").map(({ value }) => value);
    const seats = isHalf && new Set(headings).size < 2 ? [0] : readers;
    let { width, height } = this.#laidOut;
    const isSideBySide = width >= SIDE_BY_SIDE_FROM * height;
    this.#room.classList.toggle("stacked", !isSideBySide);
    const between = seats.length === 2 ? Math.min(BETWEEN_VIEWS, width / 30) : 0;
    if (isSideBySide) width = (width - between) / seats.length;
    else height = (height - between) / seats.length;
    const shape = isHalf || width < WIDE_FROM * height ? "tall" : "wide";
    const size = fitted(width - 2 * MARGIN, height - 2 * MARGIN, STRETCH[isHalf ? "half" : shape]);
    return seats.map((seat) => {
      const keyed = seats.length < readers.length ? readers : [seat];
      return { seat, readers: [seat], keyed, shape, isHalf, ...size };
    });
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number[]} stretch
 */
function fitted(width, height, [narrowest, widest]) {
  return { width: Math.min(width, height * widest), height: Math.min(height, width / narrowest) };
}
