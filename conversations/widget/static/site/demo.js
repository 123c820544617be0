for (const button of document.querySelectorAll("[data-ask]")) {
  const question = button.dataset.ask;
  button.addEventListener("click", () => (question ? Supportbot.send(question) : Supportbot.open()));
}
