// What the customer has written and the server has not yet shown back. Each tab has its own, and all share one record.
export class Outbox {
  items;
  // Every id that this tab has held or seen arrive. The record's other items are another tab's.
  #known = new Set();

  constructor(items) {
    this.items = items;
    for (const { client_id } of items) this.#known.add(client_id);
  }

  get unsent() {
    return this.items.filter(({ sent }) => !sent);
  }

  get next() {
    return this.unsent.find(({ failure }) => !failure);
  }

  get isBusy() {
    return this.items.some(({ failure }) => !failure);
  }

  add(content) {
    const item = { ...content, client_id: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    this.#known.add(item.client_id);
    this.items.push(item);
  }

  remove(ids) {
    for (const id of ids) this.#known.add(id);
    this.items = this.items.filter(({ client_id }) => !ids.includes(client_id));
  }

  // A photo is too large to keep, so after a reload the customer is told that it was lost.
  mergedWith(stored = []) {
    const own = this.items.map(({ text, client_id, failure }) => ({ text, client_id, failure: text ? failure : LOST }));
    return [...stored.filter(({ client_id }) => !this.#known.has(client_id)), ...own];
  }
}

export const LOST = "lost";
