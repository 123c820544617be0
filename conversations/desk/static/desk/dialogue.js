// The screen of one dialogue.

import "./queue.js";
import { startComposer } from "./composer.js";
import { complain, keepLive, request } from "./live.js";

const NEAR_END_PX = 80;
const dialogue = document.getElementById("dialogue");
const transcript = document.getElementById("transcript");

function scrollToEnd() {
  transcript.scrollTop = transcript.scrollHeight;
}

// Someone who has scrolled up to read is left where they are.
function keepingScroll(change) {
  const wasAtEnd = transcript.scrollHeight - transcript.scrollTop - transcript.clientHeight < NEAR_END_PX;
  change();
  if (wasAtEnd) scrollToEnd();
}

keepLive(dialogue, {
  seconds: 1,
  url() {
    const query = new URLSearchParams(location.search);
    query.set("version", document.getElementById("dialogue-version").value);
    return `${dialogue.dataset.url}?${query}`;
  },
  onChange(apply) {
    keepingScroll(apply);
    loadParts();
  },
});

async function load(source, target) {
  const response = await request(source.dataset.loads).catch(() => null);
  if (!response?.ok) return complain();
  const markup = await response.text();
  keepingScroll(() => (target.innerHTML = markup));
}

function loadParts() {
  for (const part of dialogue.querySelectorAll(":is(.panel-orders, .best-answers):not([data-requested])")) {
    part.dataset.requested = "";
    load(part, part);
  }
}

loadParts();

transcript.addEventListener(
  "toggle",
  async ({ target: details }) => {
    if (!details.open) return;
    await load(details, details.lastElementChild);
    details.scrollIntoView({ block: "nearest" });
  },
  { capture: true },
);

// The theme keeps the page hidden until it has started, and a hidden box cannot be scrolled.
new ResizeObserver((_entries, observer) => {
  if (!transcript.clientHeight) return;
  observer.disconnect();
  const linked = transcript.querySelector(`[id="${CSS.escape(location.hash.slice(1))}"]`);
  if (linked) linked.scrollIntoView({ block: "center" });
  else scrollToEnd();
}).observe(transcript);

const composer = document.getElementById("composer");
if (composer) startComposer(composer, { draftKey: `desk:draft:${dialogue.dataset.id}`, load, scrollToEnd });
