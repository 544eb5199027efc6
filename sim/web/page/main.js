// Wires the handheld to the browser, and runs it from pass to pass.

import { readMemoryNumber, readSettings, withMemoryNumber } from "./address.js";
import { keepAwake } from "./awake.js";
import { Controls } from "./controls.js";
import { unpack } from "./drive.js";
import { element, tell } from "./elements.js";
import { Handheld } from "./handheld.js";
import { offerHelp } from "./help.js";
import { Memory } from "./memory.js";
import { keepOffline, onNewVersion } from "./offline.js";
import { Pacer } from "./pacer.js";
import { keepFitted, Screen } from "./screen.js";
import { Speaker } from "./speaker.js";

/** @returns {Promise<never>} It settles only if the page cannot go on. */
export async function run() {
  const device = element("device", HTMLElement);
  const memory = new Memory(readMemoryNumber(), tell);
  const handheld = new Handheld(readSettings(tell), memory.contents);
  const screen = new Screen(element("panel", HTMLCanvasElement), handheld);
  const speaker = new Speaker();

  keepFitted(device);
  onNewVersion(() => {
    if (Object.keys(handheld.contacts).length === 0) location.reload();
    else tell("A new version is ready, and will start at the next reload.");
  });
  await handheld.powerOn(fetchDrive(), {
    print(line) {
      console.log(line);
      if (line.startsWith("settings.toml: ")) tell(line);
    },
    tone: (hz, timeUs) => speaker.tone(hz, timeUs),
    save(nvm) {
      memory.save(nvm);
      history.replaceState(null, "", withMemoryNumber(memory.number));
    },
    reset: () => location.reload(),
  });

  const pacer = new Pacer(handheld);
  const controls = new Controls(device, (button, stampMs) => {
    pacer.toggle(button, stampMs);
    screen.update();
  });
  const pause = () => {
    controls.releaseAll();
    pacer.pause();
  };
  // Between games, take up what another tab has saved, so that the two need not part.
  const catchUp = () => {
    if (!document.hidden && pacer.game === "none" && memory.isStale) location.reload();
  };
  offerHelp(handheld, memory, pause);
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", () => {
    catchUp();
    if (!document.hidden) return;
    pause();
    speaker.hush();
    keepAwake(false);
  });

  document.body.dataset.state = "running";
  screen.update();
  await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
  speaker.switchOn();
  keepOffline();
  // Timers drive this, since Chromium holds touches back while a page asks for every frame.
  for (;;) {
    pacer.advance();
    screen.update();
    keepAwake(screen.brightness > 0 && !document.hidden);
    await new Promise((due) => setTimeout(due, pacer.waitMs));
  }
}

/** No link preloads this or MicroPython: WebKit would fetch them twice. */
async function fetchDrive() {
  const { ok, status, body } = await fetch("spit-drive.bin");
  if (!ok || !body) throw new Error(`spit-drive.bin gave HTTP status ${status}`);
  return unpack(body);
}
