// The server's REST calls, and how a failed one is tried again.
const POLL_SECONDS = 25;
const REQUEST_SECONDS = 15;
const UPLOAD_SECONDS = 120;
const LONGEST_PAUSE_MS = 15000;

export class ApiError extends Error {
  constructor(status, body) {
    super(`Supportbot answered ${status}`);
    this.status = status;
    this.body = body;
  }
}

export class Api {
  constructor(server) {
    this.server = server;
  }

  config() {
    return this.#json("config/");
  }

  start(body) {
    return this.#json("conversations/", { body });
  }

  post({ id, token }, { text, photo, client_id }) {
    if (!photo) return this.#json(`conversations/${id}/messages/`, { token, body: { text, client_id } });
    const body = new FormData();
    body.set("photo", photo);
    body.set("client_id", client_id);
    return this.#json(`conversations/${id}/photos/`, { token, body, seconds: UPLOAD_SECONDS });
  }

  // With `known`, the answer waits until something differs from it.
  news({ id, token }, { after, away, known }, signal) {
    const query = new URLSearchParams({ after, away, ...(known && { ...known, wait: POLL_SECONDS }) });
    const seconds = POLL_SECONDS + REQUEST_SECONDS;
    return this.#json(`conversations/${id}/messages/?${query}`, { token, signal, seconds });
  }

  cancel({ id, token }) {
    return this.#json(`conversations/${id}/cancel/`, { token, body: {} });
  }

  renewIdentity({ id, token }, identity) {
    return this.#json(`conversations/${id}/identity/`, { token, body: { identity } });
  }

  rate({ id, token }, score, comment) {
    return this.#json(`conversations/${id}/rating/`, { token, body: { score, comment } });
  }

  mark({ id, token }, message_id, helpful) {
    return this.#json(`conversations/${id}/marks/`, { token, body: { message_id, helpful } });
  }

  async photo({ token }, path) {
    return (await this.#request(path, { token })).blob();
  }

  async #json(path, options = {}) {
    const response = await this.#request(`/api/v1/${path}`, options);
    return response.status === 204 ? null : response.json();
  }

  async #request(path, { token, body, signal, seconds = REQUEST_SECONDS }) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    if (body && !(body instanceof FormData)) {
      headers["Content-Type"] = "application/json";
      body = JSON.stringify(body);
    }
    const request = new AbortController();
    for (const reason of [signal, AbortSignal.timeout(seconds * 1000)]) {
      reason?.addEventListener("abort", () => request.abort(), { signal: request.signal });
    }
    const method = body ? "POST" : "GET";
    const options = { method, headers, body, credentials: "omit", signal: request.signal };
    const response = await fetch(this.server + path, options);
    if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
    return response;
  }
}

// Longer after each failure, and scattered so that all chats do not come back at once after a restart.
export function backOff(failures) {
  const pause = Math.min(LONGEST_PAUSE_MS, 500 * 2 ** failures) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const done = () => {
      removeEventListener("online", done);
      resolve();
    };
    addEventListener("online", done);
    setTimeout(done, pause);
  });
}

export async function retrying(call) {
  for (let failures = 0; ; failures++) {
    try {
      return await call();
    } catch {
      await backOff(failures);
    }
  }
}
