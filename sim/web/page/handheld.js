// One power-on of the handheld, in virtual time. It needs no browser.

import { loadMicroPython } from "./micropython.js";
import { Scene } from "./scene.js";

const HEAP_BYTES = 2 << 20;
const PYSTACK_WORDS = 8192;

/**
 * @typedef {{t: number, event: string, [key: string]: unknown}} Entry A line of the game's log.
 * @typedef {object} Listener
 * @property {(line: string) => void} print Any line of serial output, the log's too.
 * @property {(hz: number, timeUs: number) => void} tone 0 Hz is silence.
 * @property {(nvm: string) => void} save The memory has changed, to these hex digits.
 * @property {() => void} damaged Some of the memory could not be read.
 * @property {() => void} reset The program has asked to be restarted.
 */

export class Handheld {
  scene = new Scene();
  /** The time of the last pass, on the log's clock. */
  nowUs = 0;
  nextPassUs = 0;
  /** @type {Entry[]} */
  log = [];
  /** @type {Record<string, number[]>} When each button closed, opened, closed and so on. */
  contacts = {};
  #step = () => 0;
  /** @type {import("./micropython.js").Pico["edge"]} */
  #edge = () => {};

  /**
   * @param {Record<string, string>} settings The lines of settings.toml.
   * @param {string} nvm The memory at power-on, in hex.
   */
  constructor(settings, nvm) {
    this.settings = settings;
    this.firstNvm = nvm;
  }

  /**
   * @param {Promise<Map<string, Uint8Array>>} drive It may arrive while MicroPython loads.
   * @param {Listener} listener
   */
  async powerOn(drive, listener) {
    const stdout = (/** @type {string} */ line) => {
      if (line.startsWith('{"t":')) this.log.push(JSON.parse(line));
      listener.print(line);
    };
    const [python, files] = await Promise.all([
      loadMicroPython({ heapsize: HEAP_BYTES, pystack: PYSTACK_WORDS, stdout }),
      drive,
    ]);
    this.#mount(python.FS, files);
    const page = {
      tone: (/** @type {number} */ hz) => listener.tone(hz, this.nowUs),
      describe: (/** @type {string} */ news) => this.scene.take(JSON.parse(news)),
      damaged: listener.damaged,
      save: listener.save,
      reset: () => {
        this.nextPassUs = Infinity;
        listener.reset();
      },
    };
    const pico = python.pyimport("sim.web.board.pico").Pico(page, this.firstNvm);
    // Each look-up would make a new proxy.
    this.#step = pico.step;
    this.#edge = pico.edge;
    this.nextPassUs = pico.power_on();
  }

  /** @param {number} timeUs */
  runUntil(timeUs) {
    while (this.nextPassUs <= timeUs) {
      this.nowUs = this.nextPassUs;
      const sleepUs = this.#step();
      this.nextPassUs += sleepUs;
    }
  }

  /**
   * Close a button that is open, or open one that is closed.
   * @param {string} button
   * @param {number} timeUs No earlier than `nowUs`, or than the button's last edge.
   */
  toggle(button, timeUs) {
    this.contacts[button] ??= [];
    const edges = this.contacts[button].push(timeUs);
    this.#edge(timeUs - this.nowUs, button, edges % 2 === 1);
  }

  /**
   * @param {import("./micropython.js").FileSystem} system
   * @param {Map<string, Uint8Array>} files
   */
  #mount(system, files) {
    const folders = [...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/")));
    for (const folder of new Set(folders)) system.mkdirTree(folder);
    for (const [path, data] of files) system.writeFile(path, data);
    const settings = Object.entries({ ...this.settings, SPIT_LOG: "2" });
    system.writeFile("/settings.toml", settings.map(([k, v]) => `${k} = "${v}"\n`).join(""));
  }
}
