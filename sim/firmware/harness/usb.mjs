// The computer at the other end of the USB cable, which can be plugged in and pulled out.
import { MassStorage } from "./mass_storage.mjs";
import { USBCDC } from "./packages.mjs";
import { Serial } from "./serial.mjs";

const VBUS_PIN = 24;
// USB makes a computer wait at least this long before it speaks to something just plugged in.
const ATTACH_NS = 100e6;
const PACKET_BYTES = 64;
const SIE_STATUS = 0x50;
const SUSPENDED = 1 << 4;

export class Computer {
  serial = new Serial();
  storage;
  #usb;
  #vbus;
  #pluggedIn = false;
  #portIsOn = false;
  #keys = [];
  /** The serial port's endpoint, while the board has room for a packet there. */
  #listening = null;

  constructor(mcu) {
    const usb = (this.#usb = mcu.usbCtrl);
    this.#vbus = mcu.gpio[VBUS_PIN];
    this.storage = new MassStorage(usb);
    usb.onUSBEnabled = () => {
      this.#portIsOn = true;
      // CircuitPython drops what it prints until a terminal is there, so connect without delay.
      if (this.#pluggedIn) this.#enumerate(0);
    };
    // rp2040js does not let the firmware clear this flag.
    const write = usb.writeUint32.bind(usb);
    usb.writeUint32 = (offset, value) => {
      if (offset === SIE_STATUS) usb.sieStatus &= ~(usb.rawWriteValue & SUSPENDED);
      write(offset, value);
    };
  }

  set pluggedIn(pluggedIn) {
    if (pluggedIn === this.#pluggedIn) return;
    this.#pluggedIn = pluggedIn;
    this.#vbus.setInputValue(pluggedIn);
    if (!this.#portIsOn) return;
    if (pluggedIn) this.#enumerate(ATTACH_NS);
    else this.#fallSilent();
  }

  type(keys) {
    this.#keys.push(...keys);
    if (this.#listening === null || !this.#keys.length) return;
    this.#usb.endpointReadDone(this.#listening, Buffer.from(this.#keys.splice(0, PACKET_BYTES)));
    this.#listening = null;
  }

  #enumerate(delayNs) {
    const usb = this.#usb;
    const { onUSBEnabled } = usb;
    const port = new USBCDC(usb);
    const hearPort = usb.onEndpointWrite;
    port.onSerialData = (bytes) => this.serial.hear(bytes);
    port.onDeviceConnected = () => this.storage.connect(port.descriptors);
    usb.onUSBEnabled = onUSBEnabled;
    usb.onEndpointWrite = (endpoint, bytes) => {
      hearPort(endpoint, bytes);
      this.storage.hear(endpoint, bytes);
    };
    // With nothing typed, rp2040js would send an empty packet every 10 us, each an interrupt.
    usb.onEndpointRead = (endpoint) => {
      if (endpoint !== port.outEndpoint) return this.storage.offer(endpoint);
      this.#listening = endpoint;
      this.type([]);
    };
    usb.resetAlarm.schedule(delayNs);
  }

  /** To the USB port, a pulled cable looks like a computer that has gone to sleep. */
  #fallSilent() {
    const usb = this.#usb;
    usb.onEndpointWrite = usb.onEndpointRead = () => {};
    usb.resetAlarm.cancel();
    this.#listening = null;
    this.storage.disconnect();
    usb.sieStatus |= SUSPENDED;
    usb.sieStatusUpdated();
  }
}
