// The dialog that finds a saved reply or a fact, and hands its text to `insert`.

import { isComposing } from "./controls.js";

export function startPicker(dialog, load, insert) {
  const search = dialog.querySelector("input");
  const options = dialog.querySelector(".desk-options");
  const fold = (text) => text.toLowerCase().replaceAll("ё", "е");
  let loading;

  function narrow() {
    const words = fold(search.value).split(" ");
    for (const option of options.children) {
      option.hidden = !words.every((word) => fold(option.textContent).includes(word));
    }
  }

  document.getElementById("composer-saved").addEventListener("click", () => {
    search.value = "";
    // Loaded anew each time, since the facts or the customer's language may have changed.
    options.replaceChildren();
    loading = load(dialog, options).then(narrow);
  });
  search.addEventListener("input", narrow);
  search.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    await loading;
    options.querySelector("button:not([hidden])")?.click();
  });
  options.addEventListener("click", (event) => {
    const option = event.target.closest("button");
    if (!option) return;
    dialog.close();
    insert(option.value);
  });
}
