// One conversation as the browser knows it: what the server has said, and what is still to be sent.
import { ApiError, backOff } from "./api.js";

export class Dialogue {
  messages = [];
  status = "bot";
  typing = false;
  rated = false;
  canCancel = false;
  loaded = false;
  offline = false;
  // The server no longer opens the conversation that was saved.
  expired = false;
  // Safety contacts that came with a refusal to take a message.
  safety = "";
  #api;
  #hooks;
  #poll = null;
  #isOpen = false;
  #sending = false;
  #stopped = false;

  constructor(api, { conversation = null, outbox = [], read = 0 }, hooks) {
    Object.assign(this, { conversation, outbox, read, loaded: !conversation });
    this.#api = api;
    this.#hooks = hooks;
    this.listen();
    this.#flush();
  }

  get unread() {
    return this.messages.filter(({ id, author }) => id > this.read && author !== "customer").length;
  }

  // An open window shows every message, and listens even to a conversation that has ended.
  setOpen(isOpen) {
    const wakes = isOpen && this.#isDormant;
    this.#isOpen = isOpen;
    if (wakes) this.listen();
    if (!isOpen || !this.unread) return;
    this.read = this.messages.at(-1).id;
    this.#save();
  }

  send(content) {
    const client_id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.outbox.push({ ...content, client_id });
    this.expired = false;
    this.resend(this.outbox.at(-1));
  }

  resend(item) {
    item.failure = null;
    this.#save();
    this.#update();
    this.#flush();
  }

  async cancelWait() {
    await this.#api.cancel(this.conversation);
  }

  async rate(score, comment) {
    await this.#api.rate(this.conversation, score, comment);
    this.#update({ rated: true });
  }

  photo(path) {
    return this.#api.photo(this.conversation, path);
  }

  stop() {
    this.#stopped = true;
    this.#poll?.abort();
  }

  // A hidden tab holds no connection, so the server knows that the customer has left and mails the reply.
  async listen() {
    this.#poll?.abort();
    if (!this.conversation || this.#stopped || document.hidden) return;
    const { signal } = (this.#poll = new AbortController());
    for (let failures = 0, fresh = false; !signal.aborted; ) {
      try {
        const known = fresh && { status: this.status, typing: this.typing };
        const news = await this.#api.news(this.conversation, this.messages.at(-1)?.id ?? 0, known, signal);
        if (!signal.aborted) this.#take(news);
        if (this.#isDormant) return;
        [failures, fresh] = [0, true];
      } catch (error) {
        if (signal.aborted) return;
        if (isGone(error)) return this.#expire();
        this.#update({ offline: failures > 0 });
        fresh = false;
        await backOff(failures++);
      }
    }
  }

  get #isDormant() {
    return this.status === "closed" && !this.#isOpen && !this.outbox.length;
  }

  #take({ messages, status, typing, rated, can_cancel: canCancel }) {
    this.messages.push(...messages);
    const arrived = new Set(messages.map((message) => message.client_id));
    if (this.outbox.some((item) => arrived.has(item.client_id))) {
      this.outbox = this.outbox.filter((item) => !arrived.has(item.client_id));
      this.#save();
    }
    if (messages.some(({ text }) => text === this.safety)) this.safety = "";
    this.#update({ status, typing, canCancel, rated: rated || this.rated, loaded: true, offline: false });
  }

  // In order, and each with its own client_id, so a repeat is stored once. A refused one holds up no other.
  async #flush() {
    if (this.#sending) return;
    this.#sending = true;
    let failures = 0;
    for (let item; !this.#stopped && (item = this.outbox.find(({ sent, failure }) => !sent && !failure)); ) {
      let addressee = null;
      try {
        if (!this.conversation) await this.#begin();
        if (this.#stopped) break;
        addressee = this.conversation;
        await this.#api.post(addressee, item);
        [item.sent, failures] = [true, 0];
        const hasRefused = this.outbox.some(({ failure }) => failure);
        this.#update({ safety: hasRefused ? this.safety : "", offline: false });
      } catch (error) {
        // The poll may have found it gone first, and then `conversation` is empty already.
        if (addressee && isGone(error)) this.#expire();
        else if (isRefusal(error)) {
          item.failure = error.status;
          this.#update({ safety: error.body.reply || this.safety, offline: false });
        } else {
          this.#update({ offline: true });
          await backOff(failures++);
        }
      }
    }
    this.#sending = false;
  }

  async #begin() {
    const { start } = this.#hooks;
    this.conversation = await this.#api.start(start).catch((error) => {
      if (!error.body?.identity) throw error;
      console.warn("Supportbot: the identity was refused, so this chat is a guest's.", error.body.identity);
      return this.#api.start({ ...start, identity: null });
    });
    this.#save();
    this.listen();
  }

  #expire() {
    this.#poll?.abort();
    Object.assign(this, { conversation: null, messages: [], status: "bot", typing: false, rated: false });
    this.#save();
    this.#update({ expired: true, loaded: true, offline: false });
  }

  #save() {
    const texts = this.outbox.filter((item) => item.text);
    const outbox = texts.map(({ text, client_id, failure }) => ({ text, client_id, failure }));
    if (!this.#stopped) this.#hooks.save({ conversation: this.conversation, read: this.read, outbox });
  }

  #update(changes) {
    Object.assign(this, changes);
    if (!this.#stopped) this.#hooks.changed();
  }
}

// A proxy's own error pages are not JSON, and mean only that the server is away.
const isGone = (error) => error instanceof ApiError && error.status === 404 && "detail" in error.body;
const isRefusal = (error) => error instanceof ApiError && (error.status < 500 || "reply" in error.body);
