// Wires the handheld to the browser, and runs it from pass to pass.

import { readMemoryNumber, readMistake, readSettings, rememberGame } from "./address.js";
import { loadArt } from "./art.js";
import { keepAwake } from "./awake.js";
import { Controls } from "./controls.js";
import { unpack } from "./drive.js";
import { element, tell } from "./elements.js";
import { Handheld } from "./handheld.js";
import { offerHelp } from "./help.js";
import { labelKeys } from "./keys.js";
import { Memory } from "./memory.js";
import { keepOffline, onNewVersion } from "./offline.js";
import { Pacer } from "./pacer.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { onTap } from "./taps.js";
import { wait } from "./wait.js";

// After this long with no press, the device may turn its screen off as it usually would.
const AWAKE_MS = 300_000;
const UNUSED_WAIT_MS = 50;

/** @returns {Promise<never>} It settles only if the page cannot go on. */
export async function run() {
  const memory = new Memory(readMemoryNumber(), tell);
  const speaker = new Speaker();
  /** @type {Handheld | undefined} */
  let started;
  // Only then does a reload take nothing away: no lesson, and nothing for a replay.
  const isUnused = () => !started?.log.length;
  onNewVersion(() => {
    if (isUnused()) location.reload();
    else tell("A new version is ready, and will start at the next reload.");
  });
  const [handheld] = await Promise.all([
    powerOn(memory, speaker),
    loadArt(fetchFile("pictures.json"), fetchFile("fredoka-one.woff")),
  ]);
  started = handheld;

  const screen = new Screen(handheld.scene, () => speaker.buzz());
  const pacer = new Pacer(handheld);
  let pressedMs = performance.now();
  const answer = (/** @type {string} */ button) => {
    pressedMs = performance.now();
    screen.turnTowards(button);
    screen.update();
  };
  const controls = new Controls({
    press(button, stampMs, isHeld) {
      pacer.press(button, stampMs, isHeld);
      answer(button);
    },
    pressWith(button, sides, stampMs) {
      pacer.pressWith(button, sides, stampMs);
      answer(button);
    },
    release: (button, stampMs) => pacer.release(button, stampMs),
    type: () => screen.useKeyboard(),
  });
  const pause = () => {
    controls.releaseAll();
    pacer.pause();
    screen.update();
  };
  offerHelp(handheld, memory, screen, pause);
  labelKeys();
  addEventListener("blur", pause);
  addEventListener("pagehide", pause);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    pause();
    speaker.sleep();
    keepAwake(false);
  });
  matchMedia("(orientation: portrait)").addEventListener("change", pause);
  // A half turn changes no media query.
  globalThis.screen.orientation?.addEventListener("change", pause);
  const elsewhere = giveWayToOtherTabs(memory, isUnused, pause);

  screen.update();
  document.body.dataset.state = "running";
  await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
  speaker.switchOn();
  keepOffline();
  // Timers drive this, since Chromium holds touches back while a page asks for every frame.
  for (;;) {
    const isStopped = document.hidden || elsewhere.open;
    if (isStopped) speaker.hush();
    const waitMs = isStopped ? 0 : pacer.advance();
    const { game, people, isPractice } = handheld.scene;
    rememberGame(game !== "none" && people > 0 && !isPractice);
    screen.update();
    const isInUse = !isStopped && (game === "running" || performance.now() - pressedMs < AWAKE_MS);
    keepAwake(isInUse);
    await wait(isInUse ? waitMs : UNUSED_WAIT_MS);
  }
}

/**
 * If the game finds a mistake in the address, it is started again without that part.
 * @param {Memory} memory
 * @param {Speaker} speaker
 */
async function powerOn(memory, speaker) {
  const settings = readSettings(tell);
  const drive = fetchFile("spit-drive.bin").then(unpack);
  for (;;) {
    const handheld = new Handheld({ ...settings }, memory.contents);
    let isMistaken = false;
    await handheld.powerOn(drive, {
      print(line) {
        const mistake = readMistake(line);
        if (mistake) {
          tell(mistake.message);
          isMistaken = delete settings[mistake.key];
        } else if (!isMistaken) {
          console.log(line);
        }
      },
      tone: (hz, timeUs) => speaker.tone(hz, timeUs),
      save: (nvm) => isMistaken || memory.save(nvm),
      damaged: () => tell("Part of the saved records was damaged. The rest has been kept."),
      reset: () => location.reload(),
    });
    if (isMistaken) continue;
    if (handheld.scene.isPractice) tell("A game from a position is not counted or kept.");
    return handheld;
  }
}

/**
 * Once another tab has saved, or storage is cleared, this one must be reloaded before it plays again.
 * @param {Memory} memory
 * @param {() => boolean} isUnused
 * @param {() => void} pause
 * @returns {HTMLDialogElement} It is open from then on.
 */
function giveWayToOtherTabs(memory, isUnused, pause) {
  const dialog = element("elsewhere", HTMLDialogElement);
  const look = () => {
    if (!memory.isStale || document.hidden) return;
    pause();
    if (isUnused() && document.hasFocus()) location.reload();
    else if (!dialog.open) dialog.showModal();
  };
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, look);
  document.addEventListener("visibilitychange", look);
  dialog.addEventListener("close", look);
  // No event tells a tab that the browser has cleared its storage.
  memory.onRefusal = () => setTimeout(look);
  onTap(element("play-here", HTMLButtonElement), () => location.reload());
  return dialog;
}

/**
 * No link preloads these or MicroPython: WebKit would fetch them twice.
 * @param {string} name
 */
async function fetchFile(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} gave HTTP status ${response.status}`);
  return response;
}
