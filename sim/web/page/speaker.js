// The piezo, and the buzz of a slap. With no Web Audio it is silent.

const LOUDNESS = 0.08;
// Softens each edge, which would otherwise click.
const FADE_S = 0.001;
// Passes that are late run all at once, so notes are spaced out again by up to this much.
const LONGEST_DELAY_S = 0.04;
const BUZZ_MS = 30;
// A slap's hand lands within this time of one of its notes.
const SAME_SLAP_MS = 250;
// A context that has not started this long after a gesture never will.
const RESUME_MS = 300;
// Making one is slow, and during a phone call no new one would start either.
const BETWEEN_CONTEXTS_MS = 1000;

export class Speaker {
  /** @type {{context: AudioContext, pitch: AudioParam, volume: AudioParam} | undefined} */
  #sound;
  /** The audio clock's time at the handheld's time 0. */
  #zeroS = 0;
  #lastS = 0;
  #soundedMs = -Infinity;
  #askedToResumeMs = Infinity;
  #replacedMs = -Infinity;

  /** This can hold the page up for a tenth of a second, so it is not left to the first touch. */
  switchOn() {
    if (!globalThis.AudioContext) return;
    // It mixes with the user's music, and obeys an iPhone's silent switch.
    Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type: "ambient" });
    this.#connect();
    // A browser allows sound only from a gesture.
    for (const type of ["pointerup", "touchend", "mousedown", "keydown"]) {
      addEventListener(type, () => this.#wake());
    }
  }

  /**
   * @param {number} hz 0 is silence.
   * @param {number} timeUs
   */
  tone(hz, timeUs) {
    if (hz) this.#soundedMs = performance.now();
    if (!this.#sound || this.#sound.context.state === "closed" || document.hidden) return;
    const { context, pitch, volume } = this.#sound;
    const delayS = this.#zeroS + timeUs / 1e6 - context.currentTime;
    if (delayS < 0 || delayS > LONGEST_DELAY_S) this.#zeroS -= delayS;
    this.#lastS = Math.max(this.#zeroS + timeUs / 1e6, this.#lastS);
    if (hz) pitch.setValueAtTime(hz, this.#lastS);
    volume.setTargetAtTime(hz ? LOUDNESS : 0, this.#lastS, FADE_S);
  }

  /** Only if the game has just made a sound, which it does not while Sound is off. */
  buzz() {
    if (performance.now() - this.#soundedMs < SAME_SLAP_MS) navigator.vibrate?.(BUZZ_MS);
  }

  /** Passes are about to stop, and a note left sounding would drone. */
  hush() {
    this.#sound?.volume.setTargetAtTime(0, this.#lastS, FADE_S);
  }

  /** Until the next gesture. */
  sleep() {
    this.hush();
    this.#askedToResumeMs = Infinity;
    this.#sound?.context.suspend().catch(() => {});
  }

  #connect() {
    const context = new AudioContext();
    const oscillator = new OscillatorNode(context, { type: "square" });
    const amplifier = new GainNode(context, { gain: 0 });
    oscillator.connect(amplifier).connect(context.destination);
    oscillator.start();
    context.addEventListener("statechange", () => {
      if (context.state === "running") this.#askedToResumeMs = Infinity;
    });
    this.#sound = { context, pitch: oscillator.frequency, volume: amplifier.gain };
    this.#lastS = 0;
    this.#askedToResumeMs = Infinity;
  }

  /** A context can be closed, or stay interrupted whatever is asked of it. Only a new one helps. */
  #wake() {
    const old = this.#sound?.context;
    if (!old || old.state === "running") return;
    const nowMs = performance.now();
    const isDead = old.state !== "suspended" || nowMs - this.#askedToResumeMs > RESUME_MS;
    if (isDead && nowMs - this.#replacedMs > BETWEEN_CONTEXTS_MS) {
      this.#replacedMs = nowMs;
      old.close().catch(() => {});
      this.#connect();
    }
    this.#askedToResumeMs = Math.min(this.#askedToResumeMs, performance.now());
    this.#sound?.context.resume().catch(() => {});
  }
}
