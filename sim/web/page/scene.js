// The game's scene, as sim/web/board/painter.py tells it. It needs no browser.

export const SEATS = ["south", "north"];

/**
 * @typedef {"wide" | "tall"} Shape
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 * @typedef {object} Place spit/scene/kinds.py says what its value, detail and mark mean.
 * @property {number} index
 * @property {"card" | "stack" | "count" | "stars" | "picture" | "hand" | "race" | "choice"
 *   | "heading" | "words" | "label"} kind
 * @property {number} seat
 * @property {number} facing
 * @property {Record<Shape, Box>} spot As its own seat sees the table.
 * @property {string | null} button
 * @property {string} name
 * @property {string} style
 * @property {boolean} isTwoWay
 * @property {number | string | null} value A card's is a number, "back", "empty" or "turning".
 * @property {number} detail A card's is how many lie face down under it.
 * @property {number | string} mark A card's is a name, such as "goes left".
 * @property {number} [twins] How many of a card's rank lie under it.
 * @property {number | null} [edge] The seat in whose colour a card is edged.
 * @property {{number: number, from: number, to: number, ms: number} | null} motion
 */

export class Scene {
  /** It moves on whenever everything is cleared away. */
  number = 0;
  /** The seats that it speaks to. */
  readers = [0];
  /** @type {"none" | "running" | "paused"} A countdown is "running". */
  game = "none";
  /** How many are in the game, until its result is shown. */
  people = 0;
  /** What they do, if there is a table. */
  bigButtons = "";
  /** Whether a verdict may hang on who touched first. */
  isRace = false;
  /** Whether both players have a card for the same pile. */
  isContested = false;
  /** Whether the game is one that is not kept. */
  isPractice = false;
  canTidy = false;
  /** @type {Place[]} */
  places = [];
  /** @type {Set<number>} The places that are still to be shown. */
  changed = new Set();

  /** @param {{number: number, changed: Place[]}} news It has the other fields too. */
  take({ changed, ...fields }) {
    if (fields.number !== this.number) {
      this.places = [];
      this.changed.clear();
    }
    Object.assign(this, fields);
    for (const place of changed) {
      this.places[place.index] = place;
      this.changed.add(place.index);
    }
  }
}
