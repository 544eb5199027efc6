// Runs a built site with no browser, and prints what came out as JSON.
// Arguments: the site's folder, and a JSON file of {settings, nvm, contacts, looks_us}.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

// Node would print the runtime's one long line along with the error.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

const [site, inputs] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(`${site}/${name}.js`));
const [{ Handheld }, { unpack }] = await Promise.all(["handheld", "drive"].map(load));
const { settings, nvm, contacts, looks_us } = JSON.parse(readFileSync(inputs, "utf8"));

const result = { lines: [], tones: [], pictures: [], nvm, was_reset: false };
const handheld = new Handheld(settings, nvm);
const drive = new Blob([readFileSync(`${site}/spit-drive.bin`)]).stream();
await handheld.powerOn(unpack(drive), {
  print: (line) => result.lines.push(line),
  tone: (hz, timeUs) => result.tones.push([timeUs, hz]),
  save: (contents) => Object.assign(result, { nvm: contents }),
  reset: () => Object.assign(result, { was_reset: true }),
});
for (const lookUs of looks_us) {
  for (const [button, times] of Object.entries(contacts)) {
    while (times[0] <= lookUs) handheld.toggle(button, times.shift());
  }
  handheld.runUntil(lookUs);
  const { lit, pixels } = handheld.panel;
  const shown = lit ? pixels : new Uint8Array(pixels.length);
  result.pictures.push(deflateSync(shown, { level: 1 }).toString("base64"));
}
console.log(JSON.stringify(result));
