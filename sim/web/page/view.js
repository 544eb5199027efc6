// Shows the scene from one seat, as an element for each place.

import { cardSize } from "./cards.js";
import { make } from "./elements.js";
import { keycap } from "./keys.js";
import { LOOKS } from "./looks.js";
import { arrive, glide } from "./motion.js";
import { nameOf, saidTo } from "./names.js";
import { SEATS } from "./scene.js";

// The tables of spit/scene/spots.py.
const TABLES = { wide: [320, 240], tall: [200, 400] };
// How much of its box's height a card takes. The wide table leaves no room for those under it.
const CARD_SHARE = { wide: 0.91, tall: 1 };

/**
 * @typedef {import("./scene.js").Place} Place
 * @typedef {object} Plan
 * @property {number} seat The one at the foot of the view.
 * @property {number[]} readers Those who use this view. With one, all of it is upright.
 * @property {number[]} keyed Those whose keys it shows.
 * @property {import("./scene.js").Shape} shape
 * @property {boolean} isHalf Whether it has only the near half of the table.
 * @property {number} width Of the table, in CSS pixels.
 * @property {number} height
 */

export class View {
  element = make("section", "view");
  #table = make("div", "table");
  #scene;
  #plan;
  /** @type {{element: HTMLElement, place: Place}[]} By the place's index. */
  #shown = [];
  /** @type {{element: HTMLElement, seat: number, side: string}[]} */
  #bigs = [];
  #bigWords = "";

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {Plan} plan
   */
  constructor(scene, plan) {
    this.#scene = scene;
    this.#plan = plan;
    this.element.classList.add(SEATS[plan.seat]);
    this.element.classList.toggle("can-tidy", scene.canTidy);
    this.element.classList.toggle("for-two", plan.readers.length === 2);
    Object.assign(this.#table.style, { width: `${plan.width}px`, height: `${plan.height}px` });
    for (const seat of scene.bigButtons ? plan.readers : []) {
      for (const side of ["left", "right"]) this.#addBigButton(seat, side);
    }
    this.element.append(this.#table);
    for (const place of scene.places) this.#show(place);
    this.#nameBigButtons();
  }

  update() {
    for (const index of this.#scene.changed) {
      const [place, before] = [this.#scene.places[index], this.#shown[index]?.place];
      const element = this.#show(place);
      if (!element || place.value === null) continue;
      if (!place.motion) arrive(element, place, before?.value === null ? undefined : before);
      else if (place.motion.number !== before?.motion?.number) {
        const { from, ms } = place.motion;
        glide(element, this.#area(this.#scene.places[from], place), this.#end(place), ms);
      }
    }
    this.#nameBigButtons();
  }

  /**
   * @param {number} seat
   * @param {string} side
   */
  #addBigButton(seat, side) {
    const button = `${SEATS[seat]}.${side}`;
    const element = make("button", `big ${side} ${SEATS[seat]}`);
    element.classList.toggle("far", seat !== this.#plan.seat);
    element.dataset.button = button;
    if (this.#plan.keyed.length) element.append(keycap(button));
    this.#bigs.push({ element, seat, side });
    this.element.append(element);
  }

  #nameBigButtons() {
    const { bigButtons, readers } = this.#scene;
    if (bigButtons === this.#bigWords) return;
    this.#bigWords = bigButtons;
    for (const { element, seat, side } of this.#bigs) {
      element.setAttribute("aria-label", saidTo(seat, readers, `${bigButtons}, ${side}`));
    }
  }

  /** @param {Place} place */
  #show(place) {
    if (!this.#has(place)) return undefined;
    const element = this.#shown[place.index]?.element ?? this.#add(place);
    this.#shown[place.index] = { element, place };
    const isThere = place.value !== null;
    element.classList.toggle("gone", !isThere);
    element.classList.toggle("gliding", Boolean(place.motion));
    if (!isThere) return element;

    const { x, y, width, height } = this.#end(place);
    const box = { left: x - width / 2, top: y - height / 2, width, height };
    // A layer that is turned round would be blurred at a fraction of a pixel.
    for (const [name, px] of Object.entries(box)) {
      element.style.setProperty(name, `${Math.round(px)}px`);
    }
    if (place.kind === "hand") element.classList.toggle("on-top", Boolean(place.mark));
    const isTwoWay = place.isTwoWay && this.#plan.readers.length === 2;
    const isOnTable = Boolean(this.#scene.bigButtons);
    const parts = LOOKS[place.kind](element, place, { width, height, isTwoWay, isOnTable });
    element.replaceChildren(...parts, ...this.#keycaps(element));
    this.#name(element, place);
    return element;
  }

  /**
   * A view for one of two readers leaves out what is said to the other.
   * @param {Place} place
   */
  #has({ kind, facing, spot, button, value }) {
    const { shape, readers, isHalf } = this.#plan;
    // A page has no batteries.
    if (!spot[shape][2] || value === "gauge") return false;
    if (readers.includes(facing) || kind === "hand") return true;
    return !isHalf && (kind === "picture" ? !button : ["card", "stack", "stars"].includes(kind));
  }

  /** @param {Place} place */
  #add({ kind, seat, facing, button, name, spot }) {
    const { readers, shape } = this.#plan;
    // On a table, a prompt only lies on the big button that it names.
    const presses = button && readers.includes(seat) && (kind === "card" || !this.#bigs.length);
    const isRepeat = this.#table.querySelector(`[data-button="${button}"]`);
    const isButton = (presses && !isRepeat) || (kind === "card" && name);
    const element = make(isButton ? "button" : kind === "heading" ? "h2" : "div", "place");
    element.classList.add(kind, SEATS[seat]);
    const isUpright = facing === this.#plan.seat || (readers.length === 1 && kind !== "hand");
    element.classList.toggle("far", !isUpright);
    if (presses) element.dataset.button = button;
    else if (isButton) element.setAttribute("disabled", "");
    if (name && (readers.includes(seat) || this.#scene.readers.length === 1)) {
      element.dataset.place = name;
    }
    element.classList.toggle("shared", name.endsWith(".spit"));
    if (kind === "card" && presses) {
      // It takes touches over the whole of its box, and the gap beside that.
      const [width, height] = this.#size(spot[shape]);
      element.style.setProperty("--reach-x", `${width * 1.15}px`);
      element.style.setProperty("--reach-y", `${height * 1.15}px`);
    }
    this.#table.append(element);
    return element;
  }

  /**
   * @param {HTMLElement} element
   * @param {Place} place
   */
  #name(element, place) {
    if (["heading", "words", "label"].includes(place.kind)) return;
    const name = place.motion ? "" : nameOf(place, this.#scene.readers);
    const isRepeat = element.matches("div[data-button]");
    element.setAttribute("aria-label", name);
    element.setAttribute("aria-hidden", String(!name || isRepeat));
    if (!element.matches("button")) element.setAttribute("role", "img");
  }

  /** @param {HTMLElement} element */
  #keycaps(element) {
    const { keyed } = this.#plan;
    const key = keyed.length && element.matches("button") && element.dataset.button?.split(".")[1];
    return key
      ? [make("span", "keys", ...keyed.map((seat) => keycap(`${SEATS[seat]}.${key}`)))]
      : [];
  }

  /** @param {Place} place */
  #end(place) {
    return this.#area(place.motion ? this.#scene.places[place.motion.to] : place, place);
  }

  /**
   * @param {Place} at
   * @param {Place} place It lies there, or is gliding from or to there.
   * @returns {import("./motion.js").Area}
   */
  #area(at, place) {
    const { shape, seat, isHalf, width: across, height: down } = this.#plan;
    const box = at.spot[shape];
    const [left, top] = this.#size([0, 0, box[0], box[1]]);
    const size = this.#size(box);
    const [x, y] = [left + size[0] / 2, top + size[1] / 2 - (isHalf ? down : 0)];
    const [width, height] =
      place.kind === "card" ? cardSize(size[0], size[1] * CARD_SHARE[shape]) : size;
    return at.seat === seat
      ? { x, y, width, height }
      : { x: across - x, y: down - y, width, height };
  }

  /**
   * @param {import("./scene.js").Box} box
   * @returns {[number, number]} In CSS pixels.
   */
  #size([, , width, height]) {
    const plan = this.#plan;
    const [across, down] = TABLES[plan.shape];
    return [(width * plan.width) / across, (height * plan.height * (plan.isHalf ? 2 : 1)) / down];
  }
}
