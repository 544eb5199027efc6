// A computer's end of the USB drive: SCSI commands over the bulk-only transport.
import { SECTOR_BYTES } from "./drive.mjs";

const [INTERFACE, ENDPOINT] = [4, 5];
const MASS_STORAGE_CLASS = 8;
const TO_HOST = 0x80;
const PACKET_BYTES = 64;
// A full-speed bus carries at most 19 such packets in a millisecond.
const PACKET_US = 1000 / 19;
const [COMMAND_BYTES, STATUS_AT] = [31, 12];
const [WRITE_10, START_STOP_UNIT, EJECT] = [0x2a, 0x1b, 2];
// CircuitPython shows a partition table in front of the volume.
const FIRST_SECTOR = 1;

export class MassStorage {
  #usb;
  /** For each command not yet answered, the `[bytes, delay_us]` of its packets still to send. */
  #commands = [];
  /** The endpoints at which the board has room for a packet. */
  #offered = new Set();
  #endpoints = null;

  constructor(usb) {
    this.#usb = usb;
  }

  get busy() {
    return this.#commands.length > 0;
  }

  /** Write the sectors in which volume `after` differs from `before`, and perhaps eject. */
  copy(before, after, { sectors_per_write, pause_us, eject }) {
    const sectors = (volume, first, count = 1) =>
      Buffer.from(volume.subarray(first * SECTOR_BYTES, (first + count) * SECTOR_BYTES));
    const differs = (sector) => !sectors(before, sector).equals(sectors(after, sector));
    for (let first = 0; first < after.length / SECTOR_BYTES; first++) {
      if (!differs(first)) continue;
      let count = 1;
      while (count < sectors_per_write && differs(first + count)) count++;
      const write = Buffer.alloc(10);
      write[0] = WRITE_10;
      write.writeUInt32BE(FIRST_SECTOR + first, 2);
      write.writeUInt16BE(count, 7);
      this.#add(write, sectors(after, first, count), pause_us);
      first += count - 1;
    }
    const stop = Buffer.from([START_STOP_UNIT, 0, 0, 0, EJECT, 0]);
    if (eject) this.#add(stop, Buffer.alloc(0), pause_us);
    this.#send();
  }

  /** Find the drive's endpoints among the board's configuration descriptors. */
  connect(descriptors) {
    this.#endpoints = {};
    let inDrive = false;
    for (let at = 0; at < descriptors.length; at += descriptors[at]) {
      const [, type, address, , , kind] = descriptors.slice(at);
      if (type === INTERFACE) inDrive = kind === MASS_STORAGE_CLASS;
      if (type === ENDPOINT && inDrive) {
        this.#endpoints[address & TO_HOST ? "in" : "out"] = address & ~TO_HOST;
      }
    }
    this.#send();
  }

  disconnect() {
    this.#endpoints = null;
    this.#commands = [];
    this.#offered.clear();
  }

  /** The board has room for a packet. */
  offer(endpoint) {
    this.#offered.add(endpoint);
    this.#send();
  }

  /** The board has sent a packet. */
  hear(endpoint, bytes) {
    if (endpoint !== this.#endpoints?.in) return;
    if (bytes[STATUS_AT]) throw new Error("the board refused a write to its USB drive");
    this.#commands.shift();
    this.#send();
  }

  #add(command, data, pauseUs) {
    const wrapper = Buffer.alloc(COMMAND_BYTES);
    wrapper.write("USBC");
    wrapper.writeUInt32LE(data.length, 8);
    wrapper[14] = command.length;
    command.copy(wrapper, 15);
    const packets = [[wrapper, pauseUs + PACKET_US]];
    for (let at = 0; at < data.length; at += PACKET_BYTES) {
      packets.push([data.subarray(at, at + PACKET_BYTES), PACKET_US]);
    }
    this.#commands.push(packets);
  }

  #send() {
    const out = this.#endpoints?.out;
    if (this.#commands[0]?.length && this.#offered.delete(out)) {
      this.#usb.endpointReadDone(out, ...this.#commands[0].shift());
    }
  }
}
