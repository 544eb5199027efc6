// The emulator's process. Each line of JSON on standard input gets one in reply: the first
// builds the handheld, and each of the others runs it, types to it or begins a copy to its drive.
// Times in replies count from power-on.
import { createInterface } from "node:readline";
import { changeFiles, format } from "./drive.mjs";
import { Handheld } from "./handheld.mjs";

const BOARDS = { RP2040: "./pico.mjs", RP2350: "./pico2/board.mjs" };

// Standard output is for replies, and rp2040js logs to the console.
console.log = console.info = console.debug = console.error;

let handheld = null;
let volume = null;

async function build(request) {
  const { createBoard } = await import(BOARDS[request.chip]);
  const board = createBoard(request);
  handheld = new Handheld(board, request);
  volume = board.flash.bytes.subarray(request.drive_offset);
  if (!request.files) return { fits: true, flash: [] };
  await format(volume);
  const fits = await changeFiles(volume, request.files);
  return { fits, flash: [[request.drive_offset, Buffer.from(volume).toString("base64")]] };
}

async function copy(request) {
  const wanted = volume.slice();
  const fits = await changeFiles(wanted, request.changes);
  if (fits) handheld.copy(volume, wanted, request);
  return { fits };
}

function answer(request) {
  if (!handheld) return build(request);
  if (request.keys) {
    handheld.type(request.keys);
    return {};
  }
  return request.changes ? copy(request) : handheld.run(request);
}

for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(JSON.stringify(await answer(JSON.parse(line))) + "\n");
}
