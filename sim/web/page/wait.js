// A timer that is on time.

// What browsers allow a nested timer. Any shorter, and the page would spin.
const SHORTEST_MS = 4;

const channel = new MessageChannel();

/**
 * To save power, iOS moves a timer that was set by another timer to a beat of 30 ms. One that is
 * set on a message is not nested. Only one wait can be under way.
 * @param {number} waitMs
 */
export function wait(waitMs) {
  const dueMs = performance.now() + Math.max(waitMs, SHORTEST_MS);
  return new Promise((due) => {
    channel.port1.onmessage = () => setTimeout(due, Math.ceil(dueMs - performance.now()));
    channel.port2.postMessage(null);
  });
}
