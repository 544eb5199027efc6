// DMA's pacing timers, which set the rate of audio. Both emulators have their fraction upside down.

const FIRST_TIMER_REQUEST = 0x3b;

export function paceDma(mcu) {
  const { dma } = mcu;
  const original = dma.getTimer.bind(dma);
  /** The microseconds between two transfers, or 0 if there are to be none. */
  dma.getTimer = (request) => {
    const fraction = dma[`timer${request - FIRST_TIMER_REQUEST}`];
    if (fraction === undefined) return original(request);
    const [transfers, cycles] = [fraction >>> 16, fraction & 0xffff];
    return transfers && ((cycles / transfers) * 1e6) / mcu.clkSys;
  };
}
