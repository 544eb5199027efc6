// What a screen reader calls each place.

import { SEATS } from "./scene.js";

const RANKS = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
const SUITS = ["clubs", "diamonds", "hearts", "spades"];

/**
 * @param {import("./scene.js").Place} place
 * @param {number[]} readers
 * @returns {string} Empty for a line of words, which speaks for itself, and for an ornament.
 */
export function nameOf(place, readers) {
  const { kind, seat, value, detail, mark } = place;
  if (kind === "card") return cardName(place, readers);
  if (kind === "stack") return `${sideName(seat, readers)} spit pile: ${value} cards`;
  if (kind === "count") return `${whose(detail, readers)} count: ${value}`;
  if (kind === "stars") return `${whose(Number(mark), readers)} stars: ${value} of ${detail}`;
  if (kind !== "choice" && kind !== "picture") return "";
  return mark ? saidTo(seat, readers, String(mark)) : "";
}

/**
 * @param {number} seat
 * @param {number[]} readers
 * @param {string} words
 */
export function saidTo(seat, readers, words) {
  return readers.length === 2 ? `${words}, ${SEATS[seat]}` : words;
}

/**
 * @param {import("./scene.js").Place} place
 * @param {number[]} readers
 */
function cardName({ name, seat, value, detail, mark, twins }, readers) {
  const card = typeof value === "number" && `${RANKS[value >> 2]} of ${SUITS[value % 4]}`;
  const facts = [
    card || (value === "empty" ? "empty" : "face down"),
    twins && `${twins + 1} of them`,
    detail && `${detail} face down`,
    mark,
  ];
  const said = facts.filter(Boolean).join(", ");
  const pile = name.split(".")[1];
  if (pile === "spit") return `${sideName(seat, readers)} spit pile: ${said}`;
  return pile ? `${whose(seat, readers)} pile ${pile}: ${said}` : said;
}

/**
 * @param {number} seat
 * @param {number[]} readers
 */
function whose(seat, readers) {
  if (readers.length === 2) return seat ? "North's" : "South's";
  return seat === readers[0] ? "Your" : "Their";
}

/**
 * A seat's own spit pile is on its right.
 * @param {number} seat
 * @param {number[]} readers
 */
function sideName(seat, readers) {
  if (readers.length === 2) return whose(seat, readers);
  return seat === readers[0] ? "Right" : "Left";
}
