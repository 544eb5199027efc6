// Switches between GPIO pins and ground, sensors that drive them, and the script that works them.
import { timePio } from "./pio.mjs";

const GPIO_IN = 0x04;
const FUNCTION_SIO = 5;
const [CLOSED, HIGH] = [1, 2];

const isInput = (gpio) =>
  gpio.pullupEnabled || (gpio.functionSelect === FUNCTION_SIO && !gpio.outputEnable);

export class Buttons {
  /** When capture began, once that is known. */
  zeroNs = null;
  /** `[time_us, pin, state]`, the next one last. */
  #edges = [];
  #states = new Map();
  #mcu;
  #pins;
  #alarm;
  #changePins;
  #onZero;

  /** Capture begins with PIO's first sample, or when the processor reads a button's pin. */
  constructor(mcu, pins, onZero) {
    this.#mcu = mcu;
    this.#pins = pins;
    this.#onZero = onZero;
    this.#alarm = mcu.clock.createAlarm(() => this.#applyEdges());
    this.#changePins = timePio(mcu, (sampleNs) => this.#begin(sampleNs));
    for (const pin of pins) mcu.gpio[pin].addListener(() => this.#driveLevels());
    const read = mcu.sio.readUint32.bind(mcu.sio);
    mcu.sio.readUint32 = (offset, core) => {
      const isFirstLook = offset === GPIO_IN && this.zeroNs === null;
      if (isFirstLook && pins.some((pin) => isInput(mcu.gpio[pin]))) {
        this.#begin(mcu.clock.nanos);
        if (this.#nextEdgeNs === this.zeroNs) this.#applyEdges();
      }
      return read(offset, core);
    };
  }

  add(edges) {
    // The sort is stable, so edges of one microsecond keep the order in which they came.
    this.#edges = [...this.#edges.reverse(), ...edges].sort((a, b) => a[0] - b[0]).reverse();
    this.#setAlarm();
  }

  #begin(zeroNs) {
    if (this.zeroNs !== null) return;
    this.zeroNs = zeroNs;
    this.#setAlarm();
    this.#onZero();
  }

  get #nextEdgeNs() {
    return this.#edges.length ? this.zeroNs + this.#edges.at(-1)[0] * 1000 : Infinity;
  }

  #setAlarm() {
    if (this.zeroNs === null || !this.#edges.length) return;
    this.#alarm.schedule(Math.max(0, this.#nextEdgeNs - this.#mcu.clock.nanos));
  }

  #applyEdges() {
    for (const dueNs = this.#nextEdgeNs; this.#nextEdgeNs === dueNs;) {
      const [, pin, state] = this.#edges.pop();
      this.#states.set(pin, state);
    }
    this.#driveLevels();
    this.#setAlarm();
  }

  #driveLevels() {
    this.#changePins(() => {
      for (const pin of this.#pins) {
        const gpio = this.#mcu.gpio[pin];
        // Only the chip itself can lift an open switch's pin.
        const lifted = gpio.outputEnable ? gpio.outputValue : gpio.pullupEnabled;
        const state = this.#states.get(pin);
        gpio.setInputValue(state === HIGH || (lifted && state !== CLOSED));
      }
    });
  }
}
