// The launcher and the window, redrawn from the dialogue whenever it changes.
import { Composer } from "./composer.js";
import { h, icon, iconButton, isComposing, setText } from "./dom.js";
import { Transcript } from "./transcript.js";

const PHONE = matchMedia("(max-width: 520px), (max-height: 480px)");
const DOUBLE_CLICK_MS = 1000;

export class Panel {
  #chat;
  #settings;
  #shown = null;
  #transcript;
  #composer;
  #lastAsked = {};

  constructor(root, chat, settings) {
    this.#chat = chat;
    this.#settings = settings;
    const { strings, config, language, fullPage } = settings;
    this.badge = h("span.badge", { "aria-hidden": "true" });
    const toggle = () => (this.window.open ? this.close() : this.open());
    this.launcher = h("button.launcher", { type: "button", hidden: fullPage, onclick: toggle });
    this.launcher.append(icon("chat"), icon("down"), this.badge);
    this.avatar = h("span.avatar");
    this.status = h("p", { role: "status" });
    this.end = iconButton("done", strings.end, () => this.#transcript.askRating());
    this.problem = h("p.problem", { role: "alert" });
    this.cancel = h("button.link", { type: "button", onclick: () => this.#cancelWait() }, strings.cancel);
    this.waiting = h("p.waiting", {}, h("span", {}, strings.waiting), this.cancel);
    this.body = h("div.body");
    this.announcer = h("div.unseen", { "aria-live": "polite" });

    const title = h("div", {}, h("h2", {}, config.name || strings.chat), this.status);
    const minimize = !fullPage && iconButton("down", strings.minimize, () => this.close());
    const header = h("header", {}, this.avatar, title, this.end, minimize);
    const onkeydown = (event) => {
      // What is typed here must not set off the website's own shortcuts.
      event.stopPropagation();
      if (event.key === "Escape" && !isComposing(event)) this.close();
    };
    const attributes = { "aria-label": strings.chat, onkeydown, onclose: () => this.#draw() };
    this.window = h("dialog", attributes, header, this.problem, this.body, this.announcer);
    root.append(h(fullPage ? "div.widget.page" : "div.widget", { lang: language }, this.launcher, this.window));

    chat.onChange = () => this.#draw();
    visualViewport.addEventListener("resize", () => this.#fitAboveKeyboard());
    visualViewport.addEventListener("scroll", () => this.#fitAboveKeyboard());
  }

  open() {
    // On a phone it covers the page, so the page behind it must be out of reach.
    const covers = PHONE.matches && !this.#settings.fullPage;
    if (!this.window.open) this.window[covers ? "showModal" : "show"]();
    this.#draw();
    this.#transcript.scrollToEnd();
    (PHONE.matches ? this.#transcript.element : this.#composer).focus();
  }

  close() {
    if (this.#settings.fullPage || !this.window.open) return;
    this.window.close();
    this.launcher.focus();
  }

  // A double click must not ask twice: the bot would take it that its answer had not helped.
  ask(text) {
    const isRepeat = text === this.#lastAsked.text && performance.now() - this.#lastAsked.at < DOUBLE_CLICK_MS;
    this.#lastAsked = { text, at: performance.now() };
    this.open();
    if (!isRepeat) this.#composer.submit(text);
  }

  #draw() {
    const { dialogue } = this.#chat;
    const { strings } = this.#settings;
    if (dialogue !== this.#shown) this.#build(dialogue);
    dialogue.setOpen(this.window.open);
    const { unread, awaitsStaff } = dialogue;
    const status = dialogue.status === "closed" && awaitsStaff ? "promised" : dialogue.status;
    setText(this.badge, unread ? String(unread) : "");
    const label = this.window.open ? strings.minimize : strings.open;
    this.launcher.setAttribute("aria-label", unread ? `${label}. ${strings.unread}: ${unread}` : label);
    this.launcher.setAttribute("aria-expanded", this.window.open);

    this.window.dataset.status = status;
    this.avatar.replaceChildren(icon(status === "operator" ? "operator" : "bot"));
    setText(this.status, strings[`status_${status}`]);
    setText(this.problem, (dialogue.offline && strings.offline) || (dialogue.expired && strings.expired) || "");
    this.end.hidden = !["bot", "promised"].includes(status) || !dialogue.messages.length;
    this.waiting.hidden = status !== "waiting";
    this.cancel.hidden = !dialogue.canCancel;
    this.#transcript.draw();
  }

  // Nothing of the last dialogue stays on the page, not even a half-typed message.
  #build(dialogue) {
    this.#shown = dialogue;
    const send = (content) => {
      dialogue.send(content);
      this.#transcript.resume();
    };
    this.#composer = new Composer(this.#settings.strings, send);
    this.#transcript = new Transcript(dialogue, this.#settings, {
      announce: (text) => this.announcer.append(h("p", {}, text)),
      choose: (text) => {
        this.open();
        this.#composer.submit(text);
      },
      startAfresh: () => {
        this.#chat.startAfresh();
        this.open();
      },
    });
    this.announcer.replaceChildren();
    this.body.replaceChildren(this.#transcript.element, this.waiting, this.#composer.element);
  }

  async #cancelWait() {
    this.#composer.focus();
    await this.#shown.cancelWait().catch(() => setText(this.problem, this.#settings.strings.failed));
  }

  #fitAboveKeyboard() {
    const { height, offsetTop, scale } = visualViewport;
    this.window.style.setProperty("--visible-height", scale > 1 ? "" : `${height}px`);
    this.window.style.setProperty("--visible-top", scale > 1 ? "" : `${offsetTop}px`);
  }
}
