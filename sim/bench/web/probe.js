// Runs before the page's own scripts, and notes when pictures are drawn.
// A time is taken in the task after the frame, when the browser has laid it out and painted it.

const probe = { titleMs: 0, area: [0, 0, 0, 0], answersMs: /** @type {number[]} */ ([]) };
Object.assign(globalThis, { probe });
/** @type {ImageData} */
let picture;
/** @type {{timeStamp: number, before: string} | undefined} */
let awaited;

function pixelsOfArea() {
  const [left, top, width, height] = probe.area;
  const rows = Array.from({ length: height }, (_, row) => 4 * ((top + row) * picture.width + left));
  return rows.flatMap((start) => [...picture.data.subarray(start, start + 4 * width)]).join();
}

/** @param {(nowMs: number) => unknown} note */
function afterFrame(note) {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => note(performance.now());
  requestAnimationFrame(() => channel.port2.postMessage(null));
}

/** @param {Event} event */
function noteTouch({ timeStamp }) {
  awaited = { timeStamp, before: pixelsOfArea() };
}
addEventListener("pointerdown", noteTouch, { capture: true });

/** @type {(image: ImageData, x: number, y: number) => void} */
const putImageData = CanvasRenderingContext2D.prototype.putImageData;
/** @type {(this: CanvasRenderingContext2D, image: ImageData, x: number, y: number) => void} */
CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
  putImageData.call(this, image, x, y);
  if (!picture) afterFrame((titleMs) => Object.assign(probe, { titleMs }));
  picture = image;
  if (awaited && pixelsOfArea() !== awaited.before) {
    const { timeStamp } = awaited;
    awaited = undefined;
    afterFrame((nowMs) => probe.answersMs.push(nowMs - timeStamp));
  }
};
