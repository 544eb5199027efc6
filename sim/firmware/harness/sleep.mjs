// Notices an RP2040 going into one of `alarm`'s sleeps, whose clocks and wake-up are not emulated.

const [CLOCKS, RTC] = [0x40008, 0x4005c];
const SLEEP_EN0 = 0xa0;
const PIO_CLOCKS = 0b11 << 12;
const IRQ_SETUP_0 = 0x10;
const MATCH_ENABLED = 1 << 28;

export function onAlarmSleep(mcu, listener) {
  const watch = (block, register, isSleep) => {
    const peripheral = mcu.peripherals[block];
    const write = peripheral.writeUint32.bind(peripheral);
    peripheral.writeUint32 = (offset, value) => {
      if (offset === register && isSleep(value)) listener();
      write(offset, value);
    };
  };
  watch(CLOCKS, SLEEP_EN0, (value) => !(value & PIO_CLOCKS));
  watch(RTC, IRQ_SETUP_0, (value) => value & MATCH_ENABLED);
}
