// The dialogue lives in this page, so a rule opens beside it.
document.addEventListener("click", ({ target }) => target.closest("#playground a")?.setAttribute("target", "_blank"));
