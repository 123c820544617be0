// What the browser remembers: one conversation, and whose it is. Messages stay on the server.
class Slot {
  #area;
  #inMemory = null;

  constructor(area, key) {
    this.#area = area;
    this.key = key;
  }

  // Storage throws where it is blocked or full. The chat then lasts as long as the page.
  read() {
    try {
      return this.#inMemory ?? JSON.parse(window[this.#area].getItem(this.key));
    } catch {
      return null;
    }
  }

  write(record) {
    try {
      window[this.#area].setItem(this.key, JSON.stringify(record));
      this.#inMemory = null;
    } catch {
      this.#inMemory = record;
    }
  }
}

export class Saved {
  #slot;

  constructor(server, area = "localStorage") {
    this.#slot = new Slot(area, `supportbot:${server}`);
  }

  read() {
    return this.#slot.read() ?? {};
  }

  write(record) {
    this.#slot.write(record);
  }

  // Erases whatever another user left, and returns the name that this one's record goes by.
  claimFor(identity) {
    const owner = ownerOf(identity);
    if (this.read().owner !== owner) this.write({ owner });
    return owner;
  }

  // Another tab may have changed it, also while this page lay in the back-forward cache.
  onChange(listener) {
    addEventListener("storage", ({ key }) => (key ?? this.#slot.key) === this.#slot.key && listener());
    addEventListener("pageshow", ({ persisted }) => persisted && listener());
  }
}

// The chat as a page of its own has no sign-out, so it ends with its tab, unless staff have promised an answer.
export class SavedInTab extends Saved {
  #lasting;

  constructor(server) {
    super(server, "sessionStorage");
    this.#lasting = new Slot("localStorage", `supportbot:${server}:page`);
    const lasting = this.#lasting.read();
    if (lasting?.conversation && !this.read().conversation) super.write(lasting);
  }

  write(record) {
    const lastingId = this.#lasting.read()?.conversation?.id;
    const isLasting = lastingId && lastingId === this.read().conversation?.id;
    if (isLasting || record.awaitsStaff) this.#lasting.write(record);
    super.write(record);
  }

  // The link in an e-mail ends in #id:token, which must not stay in the address bar.
  takeMailedLink() {
    const [, id, token] = location.hash.match(/^#([\da-f-]{36}):([\w.-]+)$/) ?? [];
    if (id) {
      super.write({ owner: "", conversation: { id, token } });
      history.replaceState(null, "", location.pathname + location.search);
    }
    addEventListener("hashchange", () => location.reload());
  }
}

// A site signs a new token for every page, so users are told apart by its `sub`. Only the server trusts it.
function ownerOf(identity) {
  if (!identity) return "";
  try {
    const claims = JSON.parse(atob(identity.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));
    return `user:${claims.sub ?? identity}`;
  } catch {
    return `user:${identity}`;
  }
}
