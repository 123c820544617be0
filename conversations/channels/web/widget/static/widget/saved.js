// What the browser remembers: one conversation, and whose it is. Messages stay on the server.
export class Saved {
  #key;
  #area;
  #inMemory = {};

  constructor(server, area) {
    this.#key = `supportbot:${server}`;
    this.#area = area;
  }

  // Storage throws where it is blocked or full. The chat then lasts as long as the page.
  read() {
    try {
      return JSON.parse(window[this.#area].getItem(this.#key)) ?? this.#inMemory;
    } catch {
      return this.#inMemory;
    }
  }

  write(record) {
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(record));
    } catch {
      this.#inMemory = record;
    }
  }

  // Erases whatever another user left, and returns the name that this one's record goes by.
  claimFor(identity) {
    const owner = ownerOf(identity);
    if (this.read().owner !== owner) this.write({ owner });
    return owner;
  }

  // The link in an e-mail ends in #id:token, which must not stay in the address bar.
  takeMailedLink() {
    const [, id, token] = location.hash.match(/^#([\da-f-]{36}):([\w.-]+)$/) ?? [];
    if (id) {
      this.write({ owner: "", conversation: { id, token } });
      history.replaceState(null, "", location.pathname + location.search);
    }
    addEventListener("hashchange", () => location.reload());
  }

  // Another tab may have changed it, also while this page lay in the back-forward cache.
  onChange(listener) {
    addEventListener("storage", ({ key }) => (key ?? this.#key) === this.#key && listener());
    addEventListener("pageshow", ({ persisted }) => persisted && listener());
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
