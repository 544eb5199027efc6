// The two touches that are more than a press: a flick, which aims, and a slide, which tidies.

const LONGEST_WAIT_MS = 150;
const FLICK_PX = 12;
const SLIDE_PX = 24;
const LONGEST_SLIDE_MS = 1500;

/**
 * Waits until the finger lifts or moves, or a moment has passed.
 * @param {PointerEvent} down
 * @param {Element} card One that fits both piles.
 * @param {(sides: string[] | null, last?: PointerEvent) => void} play Given the big buttons that
 *   aim it, if it was flicked.
 */
export function whenAimed(down, card, play) {
  const ended = new AbortController();
  /** @type {(sides: string[] | null, last?: PointerEvent) => void} */
  const end = (sides, last) => {
    ended.abort();
    clearTimeout(timer);
    if (card.isConnected) play(sides, last);
  };
  const timer = setTimeout(() => end(null), LONGEST_WAIT_MS);
  const follow = (/** @type {PointerEvent} */ now) => {
    if (now.pointerId !== down.pointerId) return;
    const isFlick = now.type !== "pointercancel" && distance(down, now) >= FLICK_PX;
    if (isFlick) end(isTowardsLeft(down, now, card) ? ["left"] : [], now);
    else if (now.type !== "pointermove") end(null, now);
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, follow, { signal: ended.signal });
  }
}

/**
 * @param {PointerEvent} down On the table.
 * @param {string} big The button that it pressed.
 * @param {(card: string, up: PointerEvent) => void} act Called if it lifts on that seat's card.
 */
export function ifSlidOntoCard(down, big, act) {
  const ended = new AbortController();
  const end = (/** @type {PointerEvent} */ up) => {
    if (up.pointerId !== down.pointerId) return;
    ended.abort();
    const isSlide =
      distance(down, up) > SLIDE_PX && up.timeStamp - down.timeStamp < LONGEST_SLIDE_MS;
    if (up.type !== "pointerup" || !isSlide) return;
    const cards = `.card[data-button^="${big.split(".")[0]}"]`;
    const card = document.elementFromPoint(up.clientX, up.clientY)?.closest(cards);
    if (card) act(card.getAttribute("data-button") ?? "", up);
  };
  addEventListener("pointerup", end, { signal: ended.signal });
  addEventListener("pointercancel", end, { signal: ended.signal });
}

/**
 * It goes by where the flick's line meets the middle of the table: from the leftmost card, the way
 * to the left pile leans right.
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 * @param {Element} card
 */
function isTowardsLeft(from, to, card) {
  const { x, y, width, height } = (card.parentElement ?? card).getBoundingClientRect();
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const toMiddle = y + height / 2 - from.clientY;
  const isForwards = down * toMiddle > 0;
  const aim = isForwards ? from.clientX + (across * toMiddle) / down - (x + width / 2) : across;
  // The far player's left is the screen's right.
  return aim * toMiddle > 0;
}

/**
 * @param {PointerEvent} one
 * @param {PointerEvent} other
 */
function distance(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
