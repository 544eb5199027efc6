// How each kind of place looks. table.css does the rest.

import { picture, sizeToFit } from "./art.js";
import { card, stack } from "./cards.js";
import { make } from "./elements.js";
import { SEATS } from "./scene.js";

const UNLIT_STAR = 2;
// A box that is this many times as wide as it is high has room for words beside its picture.
const BAR_SHAPE = 1.7;

/**
 * @typedef {object} Setting
 * @property {number} width In CSS pixels.
 * @property {number} height
 * @property {boolean} isTwoWay
 * @property {boolean} isOnTable
 * @typedef {(element: HTMLElement, place: import("./scene.js").Place, setting: Setting)
 *   => (Node | string)[]} Look It styles the element, and returns what goes in it.
 */

/** @type {Look} */
function count(element, { value, detail }, { width, height }) {
  element.style.fontSize = `${Math.min(height * 0.72, width * 0.5)}px`;
  return [make("span", SEATS[detail], String(value))];
}

/**
 * In a row, or in a column that climbs from the player's own edge.
 * @type {Look}
 */
function stars(element, { value, detail, mark }, { width, height }) {
  element.classList.toggle("column", height > width);
  element.style.fontSize = `${Math.min(width, height, Math.max(width, height) / detail)}px`;
  return Array.from({ length: detail }, (_, star) =>
    star < Number(value)
      ? picture("star 40", Number(mark))
      : picture("star 40", UNLIT_STAR, "unlit"),
  );
}

/**
 * One that can be pressed has its words too, beside it if there is room and otherwise under it.
 * @type {Look}
 */
function drawing(element, { value, detail, mark, button }, { width, height, isOnTable }) {
  const drawn = picture(String(value), detail);
  element.dataset.picture = String(value);
  const isBar = !isOnTable && width > BAR_SHAPE * height;
  if (!mark || !(isOnTable ? button : element.matches("button"))) return [drawn];
  element.classList.add(isBar ? "bar" : "prompt");
  const words = String(mark);
  element.style.fontSize = isBar
    ? sizeToFit(words, width - height * 1.15, height * 0.32)
    : `${Math.max(Math.min(width, height) * 0.22, 11)}px`;
  return [drawn, make("span", "caption", words)];
}

/**
 * Two lanes run to a line. The reader's own is the nearer.
 * @type {Look}
 */
function race(element, { value, detail, facing }, { height }) {
  element.style.fontSize = `${height}px`;
  return [1 - facing, facing].map((seat) => {
    const runner = make("i", SEATS[seat]);
    runner.style.width = `${seat ? detail : value}%`;
    return make("span", "lane", runner);
  });
}

/** @type {Look} */
function choice(element, { value, detail, mark }, { width, height }) {
  const [words, isBar] = [String(mark), width > BAR_SHAPE * height];
  element.classList.toggle("bar", isBar);
  element.style.fontSize = isBar
    ? sizeToFit(words, width - height * 1.15, Math.min(height * 0.32, 36))
    : sizeToFit(words, width * 0.8, Math.min(Math.max(height * 0.15, 14), width * 0.19));
  return [picture(String(value), detail), make("span", "caption", words)];
}

/** @type {Look} */
function line(element, { kind, value, style }, { width, height }) {
  const largest = kind === "heading" ? height * 0.85 : Math.min(height * 0.8, 30);
  element.style.fontSize = sizeToFit(String(value), width * 0.96, largest);
  element.dataset.at = style;
  return [String(value)];
}

/** @type {Look} */
function label(element, { value, detail }) {
  element.style.color = `#${detail.toString(16).padStart(6, "0")}`;
  return [String(value)];
}

/** @type {Record<import("./scene.js").Place["kind"], Look>} */
export const LOOKS = {
  ...{ card, stack, count, stars, race, choice, label },
  ...{ picture: drawing, hand: drawing, heading: line, words: line },
};
