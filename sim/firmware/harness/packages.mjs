// The npm packages live in the user's cache folder, where `import` would not look for them.
import { createRequire } from "node:module";
import { join } from "node:path";

export const require = createRequire(join(process.env.SPIT_EMULATOR_HOME, "package.json"));

export const { FIFO, RP2040, RPPIO, USBCDC } = require("rp2040js");
export const { bootromB1 } = require("rp2350js/bootroms");
export const { FatFsDisk, FatFsFormat, FatFsMode, FatFsResult } = require("fatfs-wasm");
