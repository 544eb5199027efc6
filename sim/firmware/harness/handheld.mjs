// A board with the handheld's parts wired to it.
import { Buttons } from "./buttons.mjs";
import { paceDma } from "./pacing.mjs";
import { Panel } from "./panel.mjs";
import { Pwm } from "./pwm.mjs";
import { Reset } from "./reset.mjs";
import { onAlarmSleep } from "./sleep.mjs";
import { Computer } from "./usb.mjs";

const ADC_VOLTS = 3.3;
const VSYS_CHANNEL = 3;
const ALARM_SLEEP = "the emulator has no light sleep or deep sleep; use time.sleep, not alarm";

export class Handheld {
  #fault = null;
  #untilUs = 0;
  #watchedReads = [];
  #mcu;
  #cpu;
  #buttons;
  #panel;
  #pwm;
  #computer;
  #reset;
  #flash;

  constructor({ mcu, cpu, flash, watchdog }, request) {
    const { chip, buttons, parts, battery_volts, survivors } = request;
    this.#mcu = mcu;
    this.#cpu = cpu;
    this.#flash = flash;
    this.#buttons = new Buttons(mcu, buttons, () => this.#aim());
    this.#panel = new Panel(mcu, parts);
    this.#pwm = new Pwm(mcu, parts);
    this.#computer = new Computer(mcu);
    paceDma(mcu);
    if (chip === "RP2040") onAlarmSleep(mcu, () => this.#halt(ALARM_SLEEP));

    const vsysCounts = Math.round((battery_volts / 3 / ADC_VOLTS) * 4095);
    mcu.adc.channelValues[VSYS_CHANNEL] = Math.min(vsysCounts, 4095);

    const ignore = () => {};
    const error = (part, message) => this.#halt(`${part}: ${message}`);
    mcu.logger = { debug: ignore, info: ignore, warn: ignore, error };
    this.#reset = new Reset(watchdog, mcu.sram, (timedOut) =>
      this.#halt(`${this.#blame(timedOut)} reset the board`),
    );
    if (survivors) this.#reset.restore(survivors);
  }

  /** Have the computer change the drive from one volume to another. */
  copy(before, after, pace) {
    this.#computer.storage.copy(before, after, pace);
  }

  type(keys) {
    this.#computer.type(keys);
  }

  /** Run to `until_us` on the capture's clock, but for no longer than `most_us`. */
  run({ edges, until_us, most_us, watch, usb_connected }) {
    const { clock } = this.#mcu;
    if (watch) this.#cpu.watch(watch, () => this.#watchedReads.push(clock.nanos));
    this.#buttons.add(edges);
    this.#computer.pluggedIn = usb_connected;
    this.#untilUs = until_us;
    this.#cpu.stopNs = clock.nanos + most_us * 1000;
    this.#aim();
    if (this.#fault === null) this.#cpu.run();
    return {
      now_ns: clock.nanos,
      zero_ns: this.#buttons.zeroNs,
      fault: this.#fault,
      serial: this.#computer.serial.take(),
      copying: this.#computer.storage.busy,
      commands: this.#panel.take(),
      tones: this.#pwm.tones.splice(0),
      backlight: this.#pwm.backlight(),
      survivors: this.#reset.survivors,
      flash: this.#flash.changes.splice(0),
      watched_reads: this.#watchedReads.splice(0),
    };
  }

  #aim() {
    const { zeroNs } = this.#buttons;
    if (zeroNs === null) return;
    this.#cpu.stopNs = Math.min(this.#cpu.stopNs, zeroNs + this.#untilUs * 1000);
  }

  #blame(timedOut) {
    if (timedOut) return "the watchdog was not fed, and";
    const { faultAddress } = this.#cpu;
    return faultAddress === null ? "the program" : `a hard fault at 0x${faultAddress.toString(16)}`;
  }

  #halt(fault) {
    this.#fault ??= fault;
    this.#cpu.stopNs = 0;
  }
}
