// Labels each key that is shown with what the user's own keyboard prints.

import { element, make } from "./elements.js";

/** @type {Record<string, string>} The button for each key, by the name of the key's place. */
export const BUTTONS = JSON.parse(element("device", HTMLElement).dataset.keys ?? "");

/** @type {Map<string, string>} */
const printed = new Map([["Semicolon", ";"]]);

export function labelKeys() {
  for (const button of Object.values(BUTTONS).filter((each) => each !== "menu")) {
    const row = element(`${button.split(".")[0]}-keys`, HTMLTableRowElement);
    row.append(make("td", "", keycap(button)));
  }
  // Only Chromium tells the layout. Elsewhere each key is learnt when it is first pressed.
  Reflect.get(navigator, "keyboard")
    ?.getLayoutMap?.()
    .then((/** @type {Map<string, string>} */ layout) => {
      for (const [code, key] of layout) printed.set(code, key);
      show();
    })
    .catch(() => {});
  addEventListener("keydown", ({ code, key, shiftKey, altKey }) => {
    if (shiftKey || altKey || [...key].length > 1 || name(code) === key.toUpperCase()) return;
    printed.set(code, key);
    show();
  });
}

/** @param {string} button */
export function keycap(button) {
  const code = Object.keys(BUTTONS).find((each) => BUTTONS[each] === button) ?? "";
  const cap = make("kbd", button.split(".")[0], name(code));
  cap.dataset.code = code;
  return cap;
}

/** @param {string} code */
function name(code) {
  return (printed.get(code) ?? code.replace(/^Key/, "")).toUpperCase();
}

function show() {
  for (const cap of document.querySelectorAll("kbd")) {
    if (cap.dataset.code) cap.textContent = name(cap.dataset.code);
  }
}
