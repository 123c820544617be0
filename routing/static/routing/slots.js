// Puts a clicked slot into the box of that wording which was last in focus.
"use strict";
{
  const lastBox = new WeakMap();

  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(".rules-texts textarea")) lastBox.set(target.closest(".rules-texts"), target);
  });

  document.addEventListener("click", ({ target }) => {
    const button = target.closest(".rules-texts [data-slot]");
    if (!button) return;
    const texts = button.closest(".rules-texts");
    const box = lastBox.get(texts) ?? texts.querySelector("textarea");
    if (!lastBox.has(texts)) box.selectionStart = box.value.length;
    const space = /[^\s(«“"]$/.test(box.value.slice(0, box.selectionStart)) ? " " : "";
    box.setRangeText(`${space}{{${button.dataset.slot}}}`, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.focus();
  });
}
