// The box for replies and notes. What is typed in it outlives updates, reloads and failed sends.

import { isComposing } from "./controls.js";
import { post, refreshAll } from "./live.js";
import { startPicker } from "./picker.js";

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function startComposer(form, { draftKey, load, scrollToEnd }) {
  const { text: box, mode } = form.elements;
  const chosenMode = () => form.querySelector("[name=mode]:checked");
  const draft = JSON.parse(sessionStorage.getItem(draftKey)) ?? { text: "", mode: "reply", id: newId() };
  // The same text sent again has the same id, so the customer gets it once.
  let clientId = draft.id;
  let isSending = false;

  function remember() {
    box.placeholder = chosenMode().dataset.hint;
    if (!box.value) return sessionStorage.removeItem(draftKey);
    sessionStorage.setItem(draftKey, JSON.stringify({ text: box.value, mode: mode.value, id: clientId }));
  }

  function edited() {
    clientId = newId();
    remember();
  }

  box.value = draft.text;
  mode.value = draft.mode;
  remember();
  box.addEventListener("input", edited);

  for (const radio of mode) {
    radio.addEventListener("click", () => {
      remember();
      box.focus();
    });
  }

  box.addEventListener("keydown", (event) => {
    const hasKeyboard = matchMedia("(hover: hover)").matches;
    if (event.key === "Enter" && hasKeyboard && !event.shiftKey && !isComposing(event)) {
      event.preventDefault();
      form.requestSubmit();
    } else if ((event.key === "/" || (event.code === "Slash" && !event.shiftKey)) && !box.value) {
      event.preventDefault();
      document.getElementById("composer-saved").click();
    }
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = box.value;
    if (isSending || !text.trim()) return;
    isSending = true;
    if (await post(chosenMode().dataset.action, { text, client_id: clientId })) {
      // The next message may have been begun while this one was on its way.
      if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
      edited();
    }
    isSending = false;
    await refreshAll();
    scrollToEnd();
  });

  function insert(text) {
    box.focus();
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    edited();
  }

  startPicker(document.getElementById("desk-replies"), load, insert);
  document.addEventListener("click", (event) => {
    const answer = event.target.closest(".best-answers button");
    if (answer) insert(answer.value);
  });
}
