// Whose chat this is. It holds one Dialogue, and replaces it whole when the user changes.
import { Dialogue } from "./dialogue.js";

export class Chat {
  dialogue = null;
  onChange = () => {};
  #api;
  #saved;
  #start;
  #owner = null;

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
    this.#owner = this.#saved.claimFor(identity);
    if (this.#owner !== before) this.#replace(this.#saved.read());
  }

  startAfresh() {
    this.#saved.write({ owner: this.#owner });
    this.#replace({});
  }

  #followOtherTab() {
    const record = this.#saved.read();
    if (record.owner !== this.#owner) {
      // Someone signed out or in elsewhere, so this page's identity is stale too.
      this.#start.identity = null;
      this.#owner = "";
      this.#replace({});
    } else if (record.conversation?.id !== this.dialogue.conversation?.id) {
      this.#replace({ ...record, outbox: [] });
    } else if (record.read > this.dialogue.read) {
      this.dialogue.read = record.read;
      this.onChange();
    }
  }

  #replace(record) {
    this.dialogue?.stop();
    this.dialogue = new Dialogue(this.#api, record, {
      start: this.#start,
      save: (kept) => this.#saved.write({ ...kept, owner: this.#owner }),
      changed: () => this.onChange(),
    });
    this.onChange();
  }
}
