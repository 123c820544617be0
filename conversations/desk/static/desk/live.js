// Keeps parts of a page in step with the server, and sends its forms without leaving it.

export const desk = document.getElementById("desk");

const TIMEOUT_MS = 15000;
const TOAST_MS = 6000;
const ticker = new Worker(desk.dataset.ticker);
const refreshers = [];
// Each element's markup as the server sent it, whatever has been typed or opened in it since.
const sources = new WeakMap();

for (const child of desk.querySelectorAll("[data-region] > *")) sources.set(child, child.outerHTML);

export function everySecond(callback) {
  ticker.addEventListener("message", callback);
}

export function request(url, options = {}) {
  // A redirect can only be to the sign-in page.
  return fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
}

// Elements that the server has not changed stay in place, with their focus and half-typed text.
function patch(region, fresh) {
  const existing = new Map([...region.children].map((child) => [sources.get(child), child]));
  const wanted = [...fresh.children].map((child) => {
    const source = child.outerHTML;
    const element = existing.get(source) ?? child;
    existing.delete(source);
    sources.set(element, source);
    return element;
  });
  const kept = new Set(wanted);
  for (const child of [...region.children]) if (!kept.has(child)) child.remove();
  wanted.forEach((element, place) => {
    if (region.children[place] !== element) region.insertBefore(element, region.children[place] ?? null);
  });
}

// `onChange` is given a function that applies the change, so that it can look before and after.
export function keepLive(root, { url, seconds, onChange }) {
  let latest = 0;
  let running = 0;
  let ticks = 0;

  async function refresh() {
    const turn = ++latest;
    running++;
    try {
      const response = await request(url());
      if (!response.ok) throw new Error(response.statusText);
      const markup = await response.text();
      document.getElementById("desk-offline").hidden = true;
      if (!markup || turn !== latest) return;
      const fresh = Object.assign(document.createElement("template"), { innerHTML: markup }).content;
      onChange(() => {
        for (const region of fresh.querySelectorAll("[data-region]")) {
          patch(root.querySelector(`[data-region="${region.dataset.region}"]`), region);
        }
        desk.dispatchEvent(new Event("desk:changed"));
      });
    } catch {
      document.getElementById("desk-offline").hidden = false;
    } finally {
      running--;
    }
  }

  refreshers.push(refresh);
  everySecond(() => {
    if (++ticks % seconds === 0 && !running) refresh();
  });
}

export function refreshAll() {
  return Promise.all(refreshers.map((refresh) => refresh()));
}

let toastTimer;

export function complain(text = desk.dataset.failed) {
  const toast = document.getElementById("desk-toast");
  Object.assign(toast, { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
}

// True if it was done. Otherwise the operator has been told why not.
export async function post(url, fields) {
  // Signing in again in another tab replaces the token that this page was given.
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? desk.dataset.csrf;
  try {
    const body = new URLSearchParams(fields);
    const response = await request(url, { method: "POST", body, headers: { "X-CSRFToken": token } });
    if (!response.ok) complain(response.status === 409 ? (await response.json()).detail : undefined);
    return response.ok;
  } catch {
    complain();
    return false;
  }
}

desk.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.method !== "post") return;
  event.preventDefault();
  const fields = new FormData(form, submitter);
  form.closest("dialog")?.close();
  submitter.disabled = true;
  const done = await post(submitter.getAttribute("formaction") ?? form.action, fields);
  submitter.disabled = false;
  if (done && submitter.dataset.then) return location.assign(submitter.dataset.then);
  refreshAll();
});
