// Keeps the handheld's clock in step with the browser's, and puts each touch at its own stamp.

import { Contacts } from "./contacts.js";

// A touch arrives some time after its stamp. So while it matters which of two people touched first,
// the game runs this far behind, and has both of their touches before it judges either.
const LAG_MS = 35;
// Two touches can differ this much in how long they take to arrive, even if they have one stamp.
const SPREAD_MS = 25;
// Well short of a stall, however long the game asks to sleep.
const LONGEST_WAIT_MS = 50;
// A pass that is this late may have got ahead of touches that were made meanwhile.
const LATE_MS = 15;
// The game lives through no more of a stall than this, or in a race than the time a loser has.
const LONGEST_GAP_MS = 250;
const RACE_MS = 1000;
// A press is answered by the pass after it is confirmed.
const ANSWER_MS = 6;
// Long enough for the debouncer to finish with a press or a release.
const SETTLE_US = 25_000;

const ON_TIME = { lagMs: LAG_MS, delayUs: 0, untilMs: Infinity };

export class Pacer {
  #handheld;
  #contacts;
  /** The browser's time at the handheld's time 0. */
  #zeroMs;
  #advancedMs;
  #dueMs;
  /** No pass runs before this, while late touches come in. */
  #waitsUntilMs = 0;
  #isAfterStall = false;
  /** @type {{stampMs: number, isPress: boolean, act: (timeUs: number) => void}[]} */
  #waiting = [];
  #last = { stampMs: -Infinity, timeUs: 0 };
  /**
   * The allowance for late presses, which holds until no press has come for as long as a race can
   * last: how far behind the game runs, and how much is added to every stamp.
   */
  #allowance = { ...ON_TIME };

  /** @param {import("./handheld.js").Handheld} handheld */
  constructor(handheld) {
    this.#handheld = handheld;
    this.#contacts = new Contacts(handheld);
    this.#zeroMs = this.#advancedMs = this.#dueMs = performance.now();
  }

  /**
   * @param {string} button
   * @param {number} stampMs
   * @param {boolean} isHeld Whether `release` will follow.
   */
  press(button, stampMs, isHeld) {
    this.#queuePress(stampMs, (timeUs) => this.#contacts.press(button, timeUs, isHeld));
  }

  /**
   * @param {string} button A pile's.
   * @param {string[]} sides The big buttons to have down for it, and no others.
   * @param {number} stampMs
   */
  pressWith(button, sides, stampMs) {
    this.#queuePress(stampMs, (timeUs) => this.#contacts.pressWith(button, sides, timeUs));
  }

  /**
   * @param {number} stampMs
   * @param {(timeUs: number) => void} act
   */
  #queuePress(stampMs, act) {
    this.#waiting.push({ stampMs, isPress: true, act });
    if (this.#waitsForBoth) {
      this.#awaitOtherTouch(stampMs);
      return;
    }
    // With no other touch to wait for, answer now: Chromium holds timers until the next frame.
    this.#takeTouches();
    this.#runUntil(this.#timeUs(this.#advancedMs + ANSWER_MS));
  }

  /**
   * @param {string} button
   * @param {number} stampMs
   */
  release(button, stampMs) {
    const act = (/** @type {number} */ timeUs) => this.#contacts.release(button, timeUs);
    this.#waiting.push({ stampMs, isPress: false, act });
  }

  /** @returns {number} How many milliseconds to wait before calling this again. */
  advance() {
    const nowMs = performance.now();
    const orderMatters = this.#handheld.scene.isRace || this.#waitsForBoth;
    if (orderMatters && !this.#isAfterStall && nowMs - this.#dueMs > LATE_MS) {
      this.#isAfterStall = true;
      this.#waitsUntilMs = nowMs + LAG_MS;
    }
    if (nowMs < this.#waitsUntilMs) {
      this.#dueMs = this.#waitsUntilMs;
      return Math.ceil(this.#dueMs - nowMs);
    }
    this.#isAfterStall = false;
    this.#takeTouches();
    this.#runUntil(this.#timeUs(this.#advancedMs - this.#lagMs));
    const passMs = this.#zeroMs + this.#lagMs + this.#handheld.nextPassUs / 1000;
    this.#dueMs = Math.max(Math.min(passMs, nowMs + LONGEST_WAIT_MS), performance.now());
    return Math.ceil(this.#dueMs - performance.now());
  }

  /** With every button up: press menu if a game is running. It acts now, as timers may stop. */
  pause() {
    const handheld = this.#handheld;
    this.#takeTouches();
    this.#runUntil(Math.max(this.#timeUs(this.#advancedMs), handheld.nowUs) + SETTLE_US);
    if (handheld.scene.game === "running") {
      this.#contacts.press("menu", handheld.nowUs, false);
      this.#runUntil(handheld.nowUs + SETTLE_US);
    }
    this.#zeroMs = this.#advancedMs - handheld.nowUs / 1000;
  }

  get #waitsForBoth() {
    const { isRace, isContested, people } = this.#handheld.scene;
    return (isRace || isContested) && people === 2;
  }

  get #lagMs() {
    return this.#waitsForBoth ? this.#allowance.lagMs : 0;
  }

  /**
   * The other player's touch may be as late as this one, or a little later.
   * @param {number} stampMs
   */
  #awaitOtherTouch(stampMs) {
    const nowMs = performance.now();
    const allowance = this.#allowance;
    // Any lateness beyond the usual lag is made up by `delayUs`.
    allowance.lagMs = Math.max(allowance.lagMs, Math.min(nowMs - stampMs, LAG_MS) + SPREAD_MS);
    allowance.untilMs = nowMs + RACE_MS;
    this.#waitsUntilMs = Math.max(this.#waitsUntilMs, nowMs + SPREAD_MS);
  }

  #takeTouches() {
    if (!this.#waitsForBoth || this.#advancedMs > this.#allowance.untilMs) {
      this.#allowance = { ...ON_TIME };
    }
    const touches = this.#waiting.splice(0).sort((one, other) => one.stampMs - other.stampMs);
    for (const { stampMs, isPress, act } of touches) {
      this.#moveOnTo(stampMs);
      act(this.#placed(stampMs, isPress));
    }
    this.#moveOnTo(performance.now());
  }

  /** @param {number} browserMs */
  #moveOnTo(browserMs) {
    const longestMs = this.#handheld.scene.isRace ? RACE_MS : LONGEST_GAP_MS;
    this.#zeroMs += Math.max(browserMs - this.#advancedMs - longestMs, 0);
    this.#advancedMs = Math.max(this.#advancedMs, browserMs);
  }

  /**
   * A touch that comes too late counts from now. While the game waits for both players, those after
   * it are delayed as much, so the gaps between them are kept. Otherwise they only stay in order.
   * @param {number} stampMs
   * @param {boolean} isPress
   */
  #placed(stampMs, isPress) {
    const wantedUs = this.#timeUs(stampMs) + this.#allowance.delayUs;
    let timeUs = Math.max(wantedUs, this.#handheld.nowUs);
    if (isPress && this.#waitsForBoth) this.#allowance.delayUs += timeUs - wantedUs;
    if (stampMs >= this.#last.stampMs) {
      timeUs = Math.max(timeUs, this.#last.timeUs + (stampMs > this.#last.stampMs ? 1 : 0));
      this.#last = { stampMs, timeUs };
    }
    return timeUs;
  }

  /** @param {number} timeUs */
  #runUntil(timeUs) {
    this.#handheld.runUntil(timeUs);
    if (this.#handheld.scene.isRace) this.#contacts.releaseBigButtons();
  }

  /** @param {number} browserMs */
  #timeUs(browserMs) {
    return Math.round((browserMs - this.#zeroMs) * 1000);
  }
}
