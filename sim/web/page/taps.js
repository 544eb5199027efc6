// A tap is a touch that soon lifts where it landed. So a resting palm is none, and unlike a click
// it works while another finger is down.

const LONGEST_MS = 700;
const FARTHEST_PX = 24;

/**
 * @param {PointerEvent} down
 * @param {(up: PointerEvent) => void} act Called if this turns out to be a tap.
 */
export function ifTapped(down, act) {
  const ended = new AbortController();
  const end = (/** @type {PointerEvent} */ up) => {
    if (up.pointerId !== down.pointerId) return;
    ended.abort();
    const rested = down.pointerType === "touch" && up.timeStamp - down.timeStamp > LONGEST_MS;
    const moved = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) > FARTHEST_PX;
    if (up.type === "pointerup" && !rested && !moved) act(up);
  };
  addEventListener("pointerup", end, { signal: ended.signal });
  addEventListener("pointercancel", end, { signal: ended.signal });
}

/**
 * @param {HTMLElement} button
 * @param {() => void} act Called for a tap, and for a click that no pointer made.
 */
export function onTap(button, act) {
  button.addEventListener("pointerdown", (down) => down.button === 0 && ifTapped(down, act));
  button.addEventListener("click", ({ detail }) => detail === 0 && act());
  // Or a click would follow, on whatever the tap has uncovered.
  button.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}
