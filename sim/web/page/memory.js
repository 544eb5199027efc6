// Keeps the handheld's 4,096 bytes of options and records in localStorage, as hex digits.
//
// Two tabs' memories cannot be merged. So once another tab has saved, this one saves no more.
// Nor does it once the storage has been cleared, or it would bring the old records back.
// Release 1.1.0 went on under a new number instead, and those sets can still be opened.

const BLANK = "ff".repeat(4096);
const PREFIX = "spit-nvm-";

export class Memory {
  /** As it was read. */
  contents = BLANK;
  /** Called in place of a save, once this is stale. */
  onRefusal = () => {};
  /** @type {string | null} What storage held when it was last read or saved. */
  #stored = null;
  #tell;
  #hasFailed = false;
  #hasAskedToPersist = false;

  /**
   * @param {number} number
   * @param {(message: string) => void} tell
   */
  constructor(number, tell) {
    this.number = number;
    this.#tell = tell;
    try {
      this.#stored = localStorage.getItem(PREFIX + number);
    } catch {
      this.#fail();
    }
    if (this.#stored?.length === BLANK.length && /^[0-9a-f]*$/.test(this.#stored)) {
      this.contents = this.#stored;
    } else if (this.#stored !== null) {
      tell("The saved options and records were damaged, so they start afresh.");
    }
  }

  /** Whether another tab has saved here since, or this has been cleared. */
  get isStale() {
    try {
      return localStorage.getItem(PREFIX + this.number) !== this.#stored;
    } catch {
      return false;
    }
  }

  /** @returns {number[]} Every memory that this browser holds. */
  static numbers() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      const numbers = keys.map((key) => Number(key.slice(PREFIX.length)));
      return numbers.filter(Number.isInteger).sort((one, other) => one - other);
    } catch {
      return [];
    }
  }

  /** @param {string} contents */
  save(contents) {
    if (this.isStale) {
      this.onRefusal();
      return;
    }
    try {
      localStorage.setItem(PREFIX + this.number, contents);
      this.#stored = contents;
    } catch {
      this.#fail();
    }
    // Otherwise a browser that is short of room may evict the records. Plain HTTP cannot ask.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  #fail() {
    if (!this.#hasFailed) {
      this.#tell(
        "This browser's storage is blocked or full, so options and records will not last.",
      );
    }
    this.#hasFailed = true;
  }
}
