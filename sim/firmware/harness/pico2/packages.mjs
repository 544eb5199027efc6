// rp2350js's chip is loaded only for a Pico 2.
import { require } from "../packages.mjs";

export const { BasePeripheral, RP2350 } = require("rp2350js");
