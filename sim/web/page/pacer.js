// Keeps the handheld's clock in step with the browser's, and puts each touch at its own stamp.

// A touch arrives some time after its stamp. So between two people the game runs this far behind,
// and has both of their touches before it judges either. Against a bot that would be a handicap.
const TWO_PLAYER_LAG_MS = 35;
// Well short of a stall, however long the game asks to sleep.
const LONGEST_WAIT_MS = 50;
// A longer gap between passes is a stall, which the game does not live through.
const LONGEST_GAP_MS = 250;
// Any shorter, and the debouncer would take a tap for noise.
const SHORTEST_TAP_US = 1000;
// A press is answered by the pass after it is confirmed.
const ANSWER_MS = 6;
// Long enough for the debouncer to finish with a press or a release.
const SETTLE_US = 25_000;

export class Pacer {
  /** @type {"none" | "playing" | "paused"} A game that was quit stays "paused". */
  game = "none";
  #handheld;
  #lagMs = 0;
  /** From `pause` until the next touch, since a countdown to resume may have been running. */
  #staysPaused = false;
  #entriesRead = 0;
  /** The browser's time at the handheld's time 0. */
  #zeroMs;
  #advancedMs;
  /** @type {{button: string, stampMs: number}[]} */
  #waiting = [];
  #last = { stampMs: -Infinity, timeUs: 0 };

  /** @param {import("./handheld.js").Handheld} handheld */
  constructor(handheld) {
    this.#handheld = handheld;
    this.#zeroMs = this.#advancedMs = performance.now();
  }

  /** How long until the next pass is due. None is while the tab is hidden. */
  get waitMs() {
    if (document.hidden) return LONGEST_WAIT_MS;
    const dueMs = this.#zeroMs + this.#lagMs + this.#handheld.nextPassUs / 1000;
    return Math.min(Math.ceil(dueMs - performance.now()), LONGEST_WAIT_MS);
  }

  /**
   * A button went down, or came up again.
   * @param {string} button
   * @param {number} stampMs
   */
  toggle(button, stampMs) {
    this.#staysPaused = false;
    this.#waiting.push({ button, stampMs });
    if (this.#lagMs) return;
    // With nobody else's touch to wait for, answer now: Chromium holds timers until the next frame.
    this.#takeTouches();
    this.#runUntil(this.#timeUs(this.#advancedMs + ANSWER_MS));
  }

  advance() {
    if (document.hidden) return;
    this.#takeTouches();
    this.#runUntil(this.#timeUs(this.#advancedMs - this.#lagMs));
    if (this.#staysPaused && this.game === "playing") this.pause();
  }

  /** With every button up: press menu if a game is in play. It acts now, since timers may stop. */
  pause() {
    const handheld = this.#handheld;
    this.#takeTouches();
    this.#runUntil(Math.max(this.#timeUs(this.#advancedMs), handheld.nowUs) + SETTLE_US);
    if (this.game === "playing") {
      handheld.toggle("menu", handheld.nowUs);
      handheld.toggle("menu", handheld.nowUs + SHORTEST_TAP_US);
      this.#runUntil(handheld.nowUs + SETTLE_US);
    }
    this.#zeroMs = this.#advancedMs - handheld.nowUs / 1000;
    this.#staysPaused = this.game === "paused";
  }

  #takeTouches() {
    const handheld = this.#handheld;
    const nowMs = performance.now();
    const gapMs = nowMs - this.#advancedMs;
    if (gapMs > LONGEST_GAP_MS) this.#zeroMs += gapMs;
    this.#advancedMs = nowMs;

    for (const { button, stampMs } of this.#waiting.splice(0)) {
      // One that comes too late counts from now, but stays behind an earlier one.
      let timeUs = Math.max(this.#timeUs(stampMs), handheld.nowUs);
      if (stampMs >= this.#last.stampMs) {
        timeUs = Math.max(timeUs, this.#last.timeUs + (stampMs > this.#last.stampMs ? 1 : 0));
        this.#last = { stampMs, timeUs };
      }
      const previousUs = handheld.contacts[button]?.at(-1) ?? -Infinity;
      handheld.toggle(button, Math.max(timeUs, previousUs + SHORTEST_TAP_US));
    }
  }

  /** @param {number} timeUs */
  #runUntil(timeUs) {
    const { log } = this.#handheld;
    this.#handheld.runUntil(timeUs);
    for (; this.#entriesRead < log.length; this.#entriesRead++) {
      const { event, south, north } = log[this.#entriesRead];
      if (event === "players") {
        this.#lagMs = south === "human" && north === "human" ? TWO_PLAYER_LAG_MS : 0;
      }
      if (event === "players" || event === "resume") this.game = "playing";
      else if (event === "pause") this.game = "paused";
      else if (event === "end") this.game = "none";
    }
  }

  /** @param {number} browserMs */
  #timeUs(browserMs) {
    return Math.round((browserMs - this.#zeroMs) * 1000);
  }
}
