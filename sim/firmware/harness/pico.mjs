// A Pico: an RP2040 and its flash.
import { Cpu } from "./cpu.mjs";
import { FlashChip } from "./flash.mjs";
import { flash, rom, shareMemory } from "./memory.mjs";
import { RP2040, bootromB1 } from "./packages.mjs";
import { Ssi } from "./ssi.mjs";

const CHIP_RESET = 0x08;
const HAD_POWER_ON_RESET = 1 << 8;
const ROSC_RANDOM_BIT = 0x1c;

export function createBoard(request) {
  const mcu = new RP2040();
  shareMemory(mcu);
  rom.set(new Uint8Array(bootromB1.buffer));
  flash.set(Buffer.from(request.flash, "base64"));
  const cpu = new Cpu(mcu);
  const flashChip = new FlashChip(mcu.clock, flash);
  new Ssi(mcu, flashChip);
  // Only after a power-on does CircuitPython wait a second for a safe-mode request.
  mcu.peripherals[0x40064].readUint32 = (at) => (at === CHIP_RESET ? HAD_POWER_ON_RESET : 0);
  mcu.peripherals[0x40060].readUint32 = (at) =>
    at === ROSC_RANDOM_BIT ? Math.round(Math.random()) : 0xffffffff;
  return { mcu, cpu, flash: flashChip, watchdog: mcu.peripherals[0x40058] };
}
