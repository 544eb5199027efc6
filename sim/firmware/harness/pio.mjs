// Gives each PIO state machine its true speed, which rp2040js does not.
//
// Stepping the capture program would take eight million steps for each emulated second. But
// between two words that it pushes, its course follows from its registers and the pins alone.
// So a machine is run ahead to its next instruction with an outside effect, and an alarm is set
// for that moment. A loop that only counts down is not stepped round and round, but skipped.
//
// Driving a pin is an outside effect too. Every machine is brought up to that moment before the
// pin changes, so one machine sees another's edges at their true times.
import { FIFO } from "./packages.mjs";

const [JMP, IN, OUT, MOV, SET] = [0, 2, 3, 5, 7];
const AUTO_PUSH_OR_PULL = 3 << 16;
const JOIN_RX = 1 << 31;
const MOV_FROM_STATUS = 5;
// Bit n is set if destination n of that instruction is a register of the machine's own.
const OWN_DESTINATIONS = { [OUT]: 0b01101110, [MOV]: 0b11100110, [SET]: 0b00000110 };
const STATE = [
  "pc",
  "x",
  "y",
  "inputShiftReg",
  "inputShiftCount",
  "outputShiftReg",
  "outputShiftCount",
];
const PULL = 0x8080;
const OUT_EXEC = 0x60e0;
const BLOCK = 0x20;
const COUNTER_OF_JUMP = { 0x0040: "x", 0x0080: "y" };
const LONGEST_STRETCH_STEPS = 4096;
const WAITING_POLL_CYCLES = 32;
// A sample at the very moment of an edge must see it, however the two times were rounded.
const ROUNDING_CYCLES = 0.001;

class TimedMachine {
  /** The time of the instruction at the machine's `pc`. */
  #atNs = 0;
  #running = false;
  #sampled = false;
  #stretch = null;
  #pins = 0;
  #machine;
  #alarm;
  #onFirstSample;

  constructor(machine, onFirstSample) {
    this.#machine = machine;
    this.#onFirstSample = onFirstSample;
    this.#alarm = machine.rp2040.clock.createAlarm(() => this.#arrive());
    // The original asks all thirty pins afresh at every sample.
    Object.defineProperty(machine, "inPins", {
      get: () => (this.#pins >>> machine.inBase) | (this.#pins << (32 - machine.inBase)),
    });
  }

  get #cycleNs() {
    const { clockDivInt, clockDivFrac, rp2040 } = this.#machine;
    return ((clockDivInt || 65536) + clockDivFrac / 256) * (1e9 / rp2040.clkSys);
  }

  /** Bring the registers up to the present, before something changes under the machine. */
  catchUp() {
    if (!this.#running) return;
    const machine = this.#machine;
    const cycleNs = this.#cycleNs;
    const due = (machine.rp2040.clock.nanos - this.#atNs) / cycleNs;
    this.#runPrivately(due - ROUNDING_CYCLES, Infinity);
    this.#atNs += machine.cycles * cycleNs;
  }

  /** Carry on after a change to the pins or, if `reprogrammed`, to the PIO block. */
  resume(reprogrammed) {
    const machine = this.#machine;
    if (reprogrammed) {
      const depth = machine.shiftCtrl & JOIN_RX ? 8 : 4;
      if (machine.rxFIFO.size !== depth) machine.rxFIFO = new FIFO(depth);
    }
    if (!this.#running) this.#atNs = machine.rp2040.clock.nanos;
    this.#running = machine.enabled && !this.#waitsForPython();
    this.#alarm.cancel();
    if (!this.#running) return;
    this.#pins = machine.rp2040.gpioValues;
    this.#plan();
  }

  get #opcode() {
    return this.#machine.pio.instructions[this.#machine.pc];
  }

  #waitsForPython() {
    return this.#machine.waiting && (this.#opcode & 0xe080) === PULL;
  }

  #nextIsPrivate() {
    const machine = this.#machine;
    const opcode = this.#opcode;
    const kind = opcode >> 13;
    if (machine.waiting || machine.sidesetCount || machine.shiftCtrl & AUTO_PUSH_OR_PULL) {
      return false;
    }
    if (kind === JMP || kind === IN) return true;
    if ((opcode & 0xe080) === PULL) return !(opcode & BLOCK) && machine.txFIFO.empty;
    if (kind === MOV && (opcode & 7) === MOV_FROM_STATUS) return false;
    return Boolean((OWN_DESTINATIONS[kind] >> ((opcode >> 5) & 7)) & 1);
  }

  /** Step until `mostCycles` have passed, or the next instruction has an outside effect. */
  #runPrivately(mostCycles, mostSteps) {
    const machine = this.#machine;
    let laps = [];
    machine.cycles = 0;
    for (let step = 0; step < mostSteps && machine.cycles < mostCycles; step++) {
      if (!this.#nextIsPrivate()) return;
      if (!this.#sampled) this.#noteFirstSample();
      const counter = COUNTER_OF_JUMP[this.#opcode & 0xe0e0];
      if (counter) {
        laps = [...laps.slice(-2), [...this.#state(), machine.cycles]];
        if (laps.length === 3 && this.#skipLaps(laps, counter, mostCycles)) laps = [];
      }
      machine.step();
    }
  }

  /** If the last two laps of a loop did nothing but count down, skip most of those to come. */
  #skipLaps([first, second, third], counter, mostCycles) {
    const machine = this.#machine;
    const changes = third.map((value, index) => value - second[index]);
    const lapCycles = changes.at(-1);
    const isSteady =
      changes.every((change, index) => change === second[index] - first[index]) &&
      changes.slice(0, -1).every((change) => change === 0 || change === -1) &&
      changes[0] === 0 &&
      changes[STATE.indexOf(counter)] === -1;
    const fit = Math.floor((mostCycles - machine.cycles) / lapCycles) - 1;
    const skipped = Math.min((machine[counter] >>> 0) - 1, fit);
    if (!isSteady || skipped < 1) return false;
    this.#load(third.map((value, index) => value + skipped * changes[index]));
    machine.cycles += skipped * lapCycles;
    return true;
  }

  #plan() {
    const machine = this.#machine;
    const before = this.#state();
    this.#runPrivately(Infinity, LONGEST_STRETCH_STEPS);
    this.#stretch = { cycles: machine.cycles, after: this.#state() };
    // The instruction that `out exec` shifts out acts in the cycle after it.
    const lateCycles = (this.#opcode & 0xe0e0) === OUT_EXEC ? 1 : 0;
    this.#load(before);
    const endNs = this.#atNs + (this.#stretch.cycles + lateCycles) * this.#cycleNs;
    this.#alarm.schedule(Math.max(0, endNs - machine.rp2040.clock.nanos));
  }

  #noteFirstSample() {
    const opcode = this.#opcode;
    if ((opcode & 0xe0e0) !== IN << 13 && (opcode & 0xe007) !== MOV << 13) return;
    this.#sampled = true;
    this.#onFirstSample(this.#atNs + this.#machine.cycles * this.#cycleNs);
  }

  #arrive() {
    const machine = this.#machine;
    this.#load(this.#stretch.after);
    machine.cycles = this.#stretch.cycles;
    if (!this.#nextIsPrivate()) machine.step();
    if (machine.waiting) machine.cycles += WAITING_POLL_CYCLES;
    this.#atNs += machine.cycles * this.#cycleNs;
    this.#running = !this.#waitsForPython();
    if (this.#running) this.#plan();
    // Last, because a changed pin disturbs every machine, this one included.
    machine.pio.checkChangedPins();
  }

  #state() {
    return STATE.map((name) => this.#machine[name]);
  }

  #load(state) {
    STATE.forEach((name, index) => (this.#machine[name] = state[index]));
  }
}

/**
 * `onFirstSample` is told the time of a machine's first look at its pins, shortly before it comes.
 * Returns a function through which every change to an input pin must be made.
 */
export function timePio(mcu, onFirstSample) {
  const machines = mcu.pio
    .flatMap((pio) => pio.machines)
    .map((machine) => new TimedMachine(machine, onFirstSample));
  const disturb = (change, reprogrammed) => {
    for (const machine of machines) machine.catchUp();
    change();
    for (const machine of machines) machine.resume(reprogrammed);
  };
  for (const pio of mcu.pio) {
    const write = pio.writeUint32.bind(pio);
    pio.run = () => {};
    pio.writeUint32 = (offset, value) => {
      disturb(() => write(offset, value), true);
      // The firmware sets a machine's first levels and directions by writing it instructions.
      pio.checkChangedPins();
    };
  }
  // A stretch that was run ahead at one speed must be planned again at another.
  const updateClock = mcu.updateClkSys?.bind(mcu);
  if (updateClock) mcu.updateClkSys = () => disturb(updateClock, false);
  return (change) => disturb(change, false);
}
