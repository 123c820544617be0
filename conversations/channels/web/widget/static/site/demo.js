document.addEventListener("click", ({ target }) => {
  const question = target.dataset.ask;
  if (question) Supportbot.send(question);
  else if (question === "") Supportbot.open();
});
