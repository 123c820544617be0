// The scrolling part of the window. Messages are only ever appended, so selection and focus survive.
import { h, icon, preview, setText } from "./dom.js";
import { markButtons } from "./mark.js";
import { LOST } from "./outbox.js";
import { RatingCard } from "./rating.js";
import { blocks, withLinks } from "./text.js";

const NEAR_END_PX = 80;
const TOO_MANY_REQUESTS = 429;

export class Transcript {
  #dialogue;
  #settings;
  #actions;
  #drawn = [];
  #pendingRows = new Map();
  #hasHistory;
  #ending = false;
  #followsEnd = true;

  constructor(dialogue, settings, actions) {
    this.#dialogue = dialogue;
    this.#settings = settings;
    this.#actions = actions;
    this.#hasHistory = dialogue.loaded;
    const { strings, config, language } = settings;
    const [notice, greeting] = [config.privacy_notice[language], config.greeting[language]];
    this.log = h("div.log");
    this.pending = h("div.pending");
    this.choices = h("div.choices", { role: "group", "aria-label": strings.choices });
    this.typing = h("div.typing", { role: "img", "aria-label": strings.typing }, h("i"), h("i"), h("i"));
    this.safety = h("p.safety", { role: "alert" });
    this.rating = new RatingCard(dialogue, strings, actions.startAfresh);
    const onscroll = ({ target: { scrollHeight, scrollTop, clientHeight } }) => {
      this.#followsEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    };
    this.element = h(
      "div.transcript",
      { role: "region", "aria-label": strings.messages, tabindex: "0", onscroll },
      notice && h("p.notice", {}, ...withLinks(`${notice} ${strings.consent}`)),
      greeting && h("div.greeting", {}, this.#row({ author: "bot", text: greeting })),
      ...[this.log, this.choices, this.pending, this.typing, this.safety, this.rating.element],
    );
    new ResizeObserver(() => this.#keepAtEnd()).observe(this.element);
  }

  draw() {
    const { messages, outbox, typing, status, safety, loaded, awaitsStaff } = this.#dialogue;
    if (messages[0] !== this.#drawn[0]) {
      this.#drawn = [];
      this.log.replaceChildren();
    }
    const hasNewReply = this.#hasHistory && messages.length > this.#drawn.length && messages.at(-1).author === "bot";
    for (const message of messages.slice(this.#drawn.length)) this.#append(message);
    this.#hasHistory = loaded;
    this.#drawPending(outbox.items);
    const ended = (status === "closed" && !awaitsStaff) || (this.#ending && ["bot", "closed"].includes(status));
    this.choices.hidden = !this.choices.children.length || outbox.isBusy || ended || ["operator", "closed"].includes(status);
    this.typing.hidden = !typing;
    setText(this.safety, safety);
    this.rating.draw(ended && !outbox.isBusy);
    this.#keepAtEnd();
    if (hasNewReply && this.#followsEnd) this.#showStart(this.log.lastChild);
  }

  askRating() {
    this.#ending = true;
    this.draw();
    this.scrollToEnd();
    this.rating.focus();
  }

  resume() {
    this.#ending = false;
    this.scrollToEnd();
  }

  scrollToEnd() {
    this.#followsEnd = true;
    this.#keepAtEnd();
  }

  #keepAtEnd() {
    if (this.#followsEnd) this.element.scrollTop = this.element.scrollHeight;
  }

  // A reply taller than the window is read from its first line.
  #showStart(row) {
    const hidden = this.element.getBoundingClientRect().top - row.getBoundingClientRect().top;
    if (hidden <= NEAR_END_PX) return;
    this.#followsEnd = false;
    this.element.scrollTop -= hidden;
  }

  #append(message) {
    const { strings } = this.#settings;
    const { author, text, choices } = message;
    if (author === "operator" && this.#drawn.findLast((m) => m.author !== "customer")?.author !== author) {
      this.log.append(h("p.divider", {}, strings.joined));
    }
    this.#drawn.push(message);
    const row = this.log.appendChild(this.#row(message));
    if ("helpful" in message) row.append(markButtons(message, this.#dialogue, strings));
    // The second click of a double click may land on the next question's button.
    const choose = (choice) => (event) => event.detail < 2 && this.#actions.choose(choice);
    const button = (choice) => h("button", { type: "button", onclick: choose(choice) }, choice);
    this.choices.replaceChildren(...choices.map(button));
    if (this.#hasHistory && author !== "customer") this.#actions.announce(`${strings[`author_${author}`]}: ${text}`);
  }

  #drawPending(outbox) {
    for (const [item, { row, failure }] of this.#pendingRows) {
      if (outbox.includes(item) && failure === item.failure) continue;
      row.remove();
      this.#pendingRows.delete(item);
    }
    for (const item of outbox.filter((waiting) => !this.#pendingRows.has(waiting))) {
      const lost = item.failure === LOST && { text: this.#settings.strings.photo };
      const row = this.pending.appendChild(this.#row({ ...item, ...lost, author: "customer" }, this.#progress(item)));
      this.#pendingRows.set(item, { row, failure: item.failure });
    }
  }

  #progress(item) {
    const { strings } = this.#settings;
    if (!item.failure) return h("span", {}, strings.sending);
    const isFinal = item.failure === LOST || (item.photo && item.failure < TOO_MANY_REQUESTS);
    const reasons = { [LOST]: strings.lostPhoto, [TOO_MANY_REQUESTS]: strings.tooMany };
    const reason = reasons[item.failure] ?? (isFinal ? strings.refusedPhoto : strings.notSent);
    const button = (label, onclick) => h("button.link", { type: "button", onclick }, label);
    const retry = !isFinal && button(strings.retry, () => this.#dialogue.resend(item));
    const remove = button(strings.remove, () => this.#dialogue.discard(item));
    return h("span.failure", { role: "alert" }, `${reason} `, retry, " ", remove);
  }

  #row({ author, text, photo, created_at }, progress) {
    const { strings } = this.#settings;
    const isOwn = author === "customer";
    const bubble = h("div.bubble", { dir: "auto" }, ...(isOwn ? [text] : blocks(text, author === "bot")));
    if (photo) {
      const blob = photo instanceof Blob ? photo : this.#dialogue.photo(photo);
      bubble.append(preview(blob, strings.photo, () => this.#keepAtEnd()));
    }
    const name = h(isOwn ? "b.unseen" : "b", {}, strings[`author_${author}`]);
    const byline = h("div.byline", {}, name, progress, created_at && this.#time(created_at));
    return h(`div.message.${author}`, {}, !isOwn && h("span.avatar", {}, icon(author)), byline, bubble);
  }

  #time(datetime) {
    const moment = new Date(datetime);
    const day = moment.toDateString() === new Date().toDateString() ? {} : { day: "numeric", month: "short" };
    const format = { ...day, hour: "numeric", minute: "2-digit" };
    return h("time", { datetime }, moment.toLocaleString(this.#settings.language, format));
  }
}
