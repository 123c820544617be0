// The one script that a website adds. It gives the page `Supportbot` at once, and loads the chat behind it.
(() => {
  const script = document.currentScript;
  if (window.Supportbot) {
    // Turbo and its like run the tag again on each page, and the user may have signed in or out.
    if (!("awaitIdentity" in script.dataset)) window.Supportbot.identify(script.dataset.identity);
    return;
  }
  const options = { ...script.dataset, server: new URL(script.src).origin, nonce: script.nonce };
  const loaded = import(new URL("widget/main.js", script.src));

  let identity = options.identity || null;
  let identified;
  const known = new Promise((resolve) => (identified = resolve));
  if (!("awaitIdentity" in options)) identified();

  const parsed = new Promise((resolve) => {
    if (document.readyState !== "loading") resolve();
    else document.addEventListener("DOMContentLoaded", resolve);
  });
  const widget = Promise.all([loaded, known, parsed]).then(([{ mount }]) => mount(options, () => identity));

  window.Supportbot = {
    open: () => widget.then(({ panel }) => panel.open()),
    close: () => widget.then(({ panel }) => panel.close()),
    send: (text) => widget.then(({ panel }) => panel.ask(String(text))),
    identify(token) {
      identity = token || null;
      identified();
      return widget.then(({ chat }) => chat.identify(identity));
    },
  };
})();
