// One conversation as the browser knows it: what the server has said, and what is still to be sent.
import { ApiError, backOff } from "./api.js";
import { Outbox } from "./outbox.js";

export class Dialogue {
  messages = [];
  status = "bot";
  typing = false;
  rated = false;
  canCancel = false;
  // A person's answer has been promised here.
  awaitsStaff = false;
  loaded = false;
  offline = false;
  // The server no longer opens the conversation that was saved.
  expired = false;
  // Safety contacts that came with a refusal to take a message.
  safety = "";
  #api;
  #hooks;
  #poll = null;
  #shownIdentity = null;
  #isOpen = false;
  #sending = false;
  #stopped = false;

  constructor(api, { conversation = null, outbox = [], read = 0, awaitsStaff = false }, hooks) {
    Object.assign(this, { conversation, outbox: new Outbox(outbox), read, awaitsStaff, loaded: !conversation });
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
    const hasChanged = isOpen !== this.#isOpen;
    this.#isOpen = isOpen;
    if (hasChanged) this.listen();
    if (!isOpen || !this.unread) return;
    this.read = this.messages.at(-1).id;
    this.#save();
  }

  send(content) {
    this.outbox.add(content);
    this.expired = false;
    this.resend(this.outbox.items.at(-1));
  }

  resend(item) {
    item.failure = null;
    this.#save();
    this.#update();
    this.#flush();
  }

  discard(item) {
    this.outbox.remove([item.client_id]);
    this.#save();
    this.#update();
  }

  async cancelWait() {
    await this.#api.cancel(this.conversation);
  }

  async rate(score, comment) {
    await this.#api.rate(this.conversation, score, comment);
    this.#update({ rated: true });
    // A poll that is under way may still say otherwise.
    this.listen();
  }

  async mark(message, helpful) {
    await this.#api.mark(this.conversation, message.id, helpful);
    message.helpful = helpful;
  }

  photo(path) {
    return this.#api.photo(this.conversation, path);
  }

  stop() {
    this.#stopped = true;
    this.#poll?.abort();
  }

  // A hidden tab holds no connection and a minimized window says that it is away, so the server mails the reply.
  async listen() {
    this.#poll?.abort();
    if (!this.conversation || this.#stopped || document.hidden) return;
    const { signal } = (this.#poll = new AbortController());
    for (let failures = 0, fresh = false; !signal.aborted; ) {
      try {
        const known = fresh && { status: this.status, typing: this.typing };
        const asked = { after: this.messages.at(-1)?.id ?? 0, away: !this.#isOpen, known };
        const news = await this.#api.news(this.conversation, asked, signal);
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
    return this.status === "closed" && !this.#isOpen && !this.outbox.isBusy && !this.awaitsStaff;
  }

  #take({ messages, status, typing, rated, can_cancel: canCancel, awaits_staff: awaitsStaff }) {
    this.messages.push(...messages);
    const arrived = messages.map((message) => message.client_id).filter(Boolean);
    const isWorthSaving = arrived.length || awaitsStaff !== this.awaitsStaff;
    this.outbox.remove(arrived);
    if (messages.some(({ text }) => text === this.safety)) this.safety = "";
    this.#update({ status, typing, canCancel, rated, awaitsStaff, loaded: true, offline: false });
    if (isWorthSaving) this.#save();
  }

  // In order, and each with its own client_id, so a repeat is stored once. A refused one holds up no other.
  async #flush() {
    if (this.#sending) return;
    this.#sending = true;
    let failures = 0;
    for (let item; !this.#stopped && (item = this.outbox.next); ) {
      let addressee = null;
      try {
        if (!this.conversation) await this.#begin();
        if (this.#stopped) break;
        addressee = this.conversation;
        await this.#renewIdentity();
        await this.#api.post(addressee, item);
        [item.sent, failures] = [true, 0];
        const hasRefused = this.outbox.items.some(({ failure }) => failure);
        this.#update({ safety: hasRefused ? this.safety : "", offline: false });
      } catch (error) {
        // The poll may have found it gone first, and then `conversation` is empty already.
        if (addressee && isGone(error)) this.#expire();
        else if (isRefusal(error)) {
          item.failure = error.status;
          this.#save();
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
    const { start, saved } = this.#hooks;
    const started = await this.#api.start(start).catch((error) => {
      if (!error.body?.identity) throw error;
      console.warn("Supportbot: the identity was refused, so this chat is a guest's.", error.body.identity);
      return this.#api.start({ ...start, identity: null });
    });
    this.#shownIdentity = start.identity;
    // Another tab may have begun one meanwhile.
    this.conversation = saved().conversation ?? started;
    this.#save();
    this.listen();
  }

  // The server trusts an identity for a day, and looks at its age when a closed chat is written to.
  async #renewIdentity() {
    const { identity } = this.#hooks.start;
    if (!identity || (identity === this.#shownIdentity && this.status !== "closed")) return;
    await this.#api.renewIdentity(this.conversation, identity).catch((error) => {
      if (!isRefusal(error)) throw error;
    });
    this.#shownIdentity = identity;
  }

  #expire() {
    this.#poll?.abort();
    Object.assign(this, { conversation: null, messages: [], status: "bot", typing: false, awaitsStaff: false });
    this.#save();
    this.#update({ rated: false, expired: true, loaded: true, offline: false });
  }

  #save() {
    if (this.#stopped) return;
    const { conversation, read, awaitsStaff } = this;
    const outbox = this.outbox.mergedWith(this.#hooks.saved().outbox);
    this.#hooks.save({ conversation, read, awaitsStaff, outbox });
  }

  #update(changes) {
    Object.assign(this, changes);
    if (!this.#stopped) this.#hooks.changed();
  }
}

// A proxy's own error pages are not JSON, and mean only that the server is away.
const isGone = (error) => error instanceof ApiError && error.status === 404 && "detail" in error.body;
const isRefusal = (error) => error instanceof ApiError && (error.status < 500 || "reply" in error.body);
