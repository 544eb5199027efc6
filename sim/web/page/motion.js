// What moves. The scene is shown first, so nothing is lost when none of it does.

const isStill = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Area By its middle.
 */

/**
 * The element is seen only while it is on its way.
 * @param {HTMLElement} element It lies at `to`.
 * @param {Area} from
 * @param {Area} to
 * @param {number} duration In milliseconds.
 */
export function glide(element, from, to, duration) {
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
  const scale = [from.width / to.width, 1];
  for (const earlier of element.getAnimations()) earlier.cancel();
  animate(element, { translate, scale, opacity: [1, 1] }, { duration, easing: "ease-in-out" });
}

/**
 * @param {HTMLElement} element
 * @param {import("./scene.js").Place} place
 * @param {import("./scene.js").Place | undefined} before How it stood, if it was there.
 */
export function arrive(element, { kind, value, mark }, before) {
  const isNew = value !== before?.value;
  if (kind === "card" && mark !== before?.mark && (mark === "wrong" || mark === "beaten")) {
    const translate = ["0", "-7%", "6%", "-4%", "2%", "0"];
    animate(element, { translate }, { duration: 260 });
  } else if (isNew && kind === "hand") {
    animate(element, { scale: [1.7, 0.94, 1], offset: [0, 0.6, 1] }, { duration: 150 });
  } else if (isNew && ["card", "count", "stars"].includes(kind) && before && value !== "empty") {
    animate(element, { scale: [1.07, 1] }, { duration: 130, easing: "ease-out" });
  } else if (isNew && (kind === "picture" || kind === "heading")) {
    animate(element, { scale: [0.85, 1.05, 1] }, { duration: 170, easing: "ease-out" });
  }
}

/** @param {HTMLElement} element */
export function fadeIn(element) {
  animate(element, { opacity: [0.4, 1] }, { duration: 140, easing: "ease-out" });
}

/**
 * @param {HTMLElement} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
function animate(element, frames, timing) {
  if (!isStill.matches) element.animate(frames, timing);
}
