// The look of a card, and of a stack of them. cards.css does the rest.

import { picture, svg } from "./art.js";
import { make } from "./elements.js";
import { SEATS } from "./scene.js";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const IS_RED = [false, true, true, false];
// The frames of the picture "mark".
const MARKS = ["", "can play", "can tidy", "goes left", "goes right", "beaten", "wrong", "locked"];
const MOST_UNDER = 4;
// A card's width, as a share of its height.
const NARROWEST = 0.64;
const WIDEST = 0.8;
// A stack is drawn 100 wide. Its cards are this far apart, if the thickest stack still fits.
const WIDEST_PITCH = 13;
// One that is this many times as high as it is wide only gauges a pile, and has no tray.
const THIN_SHAPE = 4;
const SKEWS = [0, 3, 1, 4, -1, 2, 0, -2];

/**
 * @param {number} width
 * @param {number} height
 * @returns {[number, number]} The largest card that fits in that box.
 */
export function cardSize(width, height) {
  return [Math.min(width, height * WIDEST), Math.min(height, width / NARROWEST)];
}

/** @type {import("./looks.js").Look} */
export function card(element, place, { width, isTwoWay }) {
  const { value, mark, twins = 0, edge } = place;
  element.style.fontSize = `${width}px`;
  element.dataset.mark = String(mark);
  element.dataset.side = typeof value === "number" ? "face" : String(value);
  element.dataset.edge = SEATS[edge ?? -1] ?? "";
  const under = Array.from({ length: Math.min(place.detail, MOST_UNDER) }, () =>
    make("i", "under"),
  );
  const face = make("span", "face");
  const parts = [...under, face];
  if (typeof value !== "number") return parts;

  face.classList.toggle("red", IS_RED[value % 4]);
  face.classList.toggle("two-way", isTwoWay);
  const half = () => make("span", "half", rank(value, place.style), suit(value));
  face.append(...(isTwoWay ? [half(), half()] : [half()]));
  if (twins) face.append(make("span", "twins", `x${twins + 1}`));
  return mark ? [...parts, picture("mark", MARKS.indexOf(String(mark)), "mark")] : parts;
}

/**
 * It is centred, so that it looks the same from both seats.
 * @type {import("./looks.js").Look}
 */
export function stack(element, { value, detail, spot }, { width, height }) {
  const [count, tall] = [Number(value), (100 * height) / width];
  const isThin = spot.wide[3] > THIN_SHAPE * spot.wide[2];
  element.classList.toggle("thin", isThin);
  element.style.fontSize = `${width}px`;
  const pitch = Math.min(isThin ? tall / 24 : WIDEST_PITCH, (tall - 16) / Math.max(detail, 1));
  const edges = Array.from({ length: count }, (_, number) => {
    const [x, y] = [9 + SKEWS[number % SKEWS.length], (tall - count * pitch) / 2 + number * pitch];
    return `<rect x="${x}" y="${y}" width="80" height="${pitch * 0.8}" rx="${pitch * 0.4}"/>`;
  });
  return [svg(100, tall, edges.join(""))];
}

/**
 * 6 and 9 are underlined, so that neither reads as the other from across the table.
 * @param {number} value
 * @param {string} style A game's own pictures of the ranks, if it has any.
 */
function rank(value, style) {
  if (style) return picture(style, value >> 2, "rank");
  const letters = make("span", "rank", RANKS[value >> 2]);
  letters.dataset.rank = RANKS[value >> 2];
  return letters;
}

/** @param {number} value */
function suit(value) {
  return picture("large suit", value % 4, "suit");
}
