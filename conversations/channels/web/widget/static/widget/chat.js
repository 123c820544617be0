// Whose chat this is. It holds one Dialogue, and replaces it whole when the user changes.
import { Dialogue } from "./dialogue.js";

export class Chat {
  dialogue = null;
  onChange = () => {};
  #api;
  #saved;
  #start;
  #owner = null;
  // Whose record the browser holds. It differs from #owner once someone else signs in in another tab.
  #savedOwner = null;

  constructor(api, saved, start) {
    this.#api = api;
    this.#saved = saved;
    this.#start = start;
    saved.onChange(() => this.#followOtherTab());
    document.addEventListener("visibilitychange", () => this.dialogue?.listen());
  }

  identify(identity) {
    const before = this.#owner;
    this.#start.identity = identity;
    this.#owner = this.#savedOwner = this.#saved.claimFor(identity);
    if (this.#owner !== before) this.#replace(this.#saved.read());
  }

  startAfresh() {
    this.#save({});
    this.#replace({});
  }

  #followOtherTab() {
    const record = this.#saved.read();
    if (record.owner !== this.#savedOwner) {
      this.#savedOwner = record.owner;
      // Someone signed out or in elsewhere, so this page's identity is stale too.
      this.#start.identity = null;
      this.#owner = "";
      this.#replace({});
    }
    if (record.owner !== this.#owner) return;
    if (record.conversation?.id !== this.dialogue.conversation?.id) {
      this.#replace({ ...record, outbox: this.dialogue.outbox.unsent });
    } else if (record.read > this.dialogue.read) {
      this.dialogue.read = record.read;
      this.onChange();
    }
  }

  #save(kept) {
    const { owner = this.#owner } = this.#saved.read();
    if (owner === this.#owner) this.#saved.write({ ...kept, owner });
  }

  #replace(record) {
    this.dialogue?.stop();
    this.dialogue = new Dialogue(this.#api, record, {
      start: this.#start,
      saved: () => (this.#saved.read().owner === this.#owner ? this.#saved.read() : {}),
      save: (kept) => this.#save(kept),
      changed: () => this.onChange(),
    });
    this.onChange();
  }
}
