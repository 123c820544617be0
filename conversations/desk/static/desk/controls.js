// Keyboard shortcuts and dialogs.

import { desk } from "./live.js";

// Safari ends a composition before the Enter that confirms it, and marks that key only by its code.
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

// `code` names the physical key, so a shortcut is the same on a Russian layout.
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (document.querySelector("dialog[open]")) return;
  if (event.target.matches("textarea, select, input:not([type=radio])")) {
    if (event.code === "Escape") event.target.blur();
    return;
  }
  const key = (event.shiftKey ? "Shift+" : "") + event.code;
  const control = document.querySelector(`[data-key="${key}"]:not([aria-current])`);
  if (!control) return;
  event.preventDefault();
  // What the customer would notice takes Enter too, so that a stray letter does no harm.
  if ("focusOnly" in control.dataset) control.focus({ focusVisible: true });
  else control.click();
});

document.addEventListener("click", (event) => {
  // Not after the shortcut: the next key may be N, and a note typed into the reply box would be sent.
  if (event.isTrusted && event.target.closest("[data-then-write]")) document.querySelector("#composer textarea").focus();
  const opener = event.target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  else if (event.target.matches(".desk-dialog") && isOutside(event, event.target)) event.target.close();
});

function isOutside({ clientX, clientY }, element) {
  const box = element.getBoundingClientRect();
  return clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
}

for (const dialog of desk.querySelectorAll("dialog")) {
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [...dialog.querySelectorAll("input, .desk-options button:not([hidden])")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  });
}
