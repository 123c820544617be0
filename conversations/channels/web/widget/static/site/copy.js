document.addEventListener("click", async ({ target }) => {
  if (target.id !== "copy-snippet") return;
  const snippet = document.getElementById("snippet");
  getSelection().selectAllChildren(snippet);
  // Plain HTTP has no clipboard, and then the selection is left for the user to copy.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(snippet.textContent);
  target.textContent = target.dataset.copied;
});
