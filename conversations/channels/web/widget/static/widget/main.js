import { Api, retrying } from "./api.js";
import { Chat } from "./chat.js";
import { h } from "./dom.js";
import { Panel } from "./panel.js";
import { Saved, SavedInTab } from "./saved.js";

export async function mount(options, currentIdentity) {
  const api = new Api(options.server);
  const fullPage = options.mode === "page";
  const saved = fullPage ? new SavedInTab(options.server) : new Saved(options.server);
  if (fullPage) saved.takeMailedLink();
  // Before any request, so that a sign-out takes effect even while the server is down.
  saved.claimFor(currentIdentity());

  const host = h("supportbot-chat");
  const root = host.attachShadow({ mode: "open" });
  const href = new URL("chat.css", import.meta.url);
  const styles = h("link", { rel: "stylesheet", href, nonce: options.nonce });
  const styled = new Promise((resolve) => styles.addEventListener("load", resolve));
  if (CSS.supports("color", options.color ?? "")) host.style.setProperty("--accent", options.color);
  root.append(styles);
  // Outside the body, which Turbo and its like replace at each navigation.
  document.documentElement.append(host);

  const [config] = await Promise.all([retrying(() => api.config()), styled]);
  const language = chooseLanguage(options.language, config);
  const chat = new Chat(api, saved, { language, consent: config.privacy_version });
  const panel = new Panel(root, chat, { config, language, fullPage, strings: config.window_words[language] });
  chat.identify(currentIdentity());
  if (fullPage) panel.open();
  return { chat, panel };
}

function chooseLanguage(asked, config) {
  const wishes = [asked, document.documentElement.lang, ...navigator.languages];
  const codes = wishes.map((wish) => wish?.split("-")[0].toLowerCase());
  return codes.find((code) => config.languages.includes(code)) ?? config.default_language;
}
