// Runs before the page's own scripts, and notes when things are shown.
// A time is taken in the task after the frame, when the browser has laid it out and painted it.

const FRAME_MS = 1000 / 60;
const probe = {
  titleMs: 0,
  answersMs: /** @type {number[]} */ ([]),
  framesDue: 0,
  framesShown: 0,
  countFrames,
};
Object.assign(globalThis, { probe });
/** @type {{stampMs: number, cards: string} | undefined} */
let touch;

/** @param {(nowMs: number) => unknown} note */
function afterFrame(note) {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => note(performance.now());
  requestAnimationFrame(() => channel.port2.postMessage(null));
}

function spitCards() {
  return [...document.querySelectorAll("[data-place$=spit]")]
    .map((card) => card.textContent)
    .join();
}

/** A frame counts if anything was moving as it began, or as the one before it did. */
function countFrames(lastMs = 0, wasMoving = false) {
  requestAnimationFrame((nowMs) => {
    const isMoving = document.getAnimations().length > 0;
    if (lastMs && (wasMoving || isMoving)) {
      probe.framesDue += Math.max(Math.round((nowMs - lastMs) / FRAME_MS), 1);
      probe.framesShown += 1;
    }
    countFrames(nowMs, isMoving);
  });
}

/** @param {Event} event */
function noteTouch({ timeStamp }) {
  touch = { stampMs: timeStamp, cards: spitCards() };
}
addEventListener("pointerdown", noteTouch, { capture: true });

new MutationObserver(() => afterFrame((titleMs) => Object.assign(probe, { titleMs }))).observe(
  document,
  { subtree: true, attributeFilter: ["data-state"] },
);

new MutationObserver(() => {
  if (!touch || spitCards() === touch.cards) return;
  const { stampMs } = touch;
  touch = undefined;
  afterFrame((nowMs) => probe.answersMs.push(nowMs - stampMs));
}).observe(document, { subtree: true, childList: true });
