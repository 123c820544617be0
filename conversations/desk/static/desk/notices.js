// A sound, a browser notice and a count in the tab's title when someone needs an operator.

import { desk } from "./live.js";

const REMEMBERED = 300;
const button = document.getElementById("desk-notices");
const title = document.title;
const settingKey = `desk:${desk.dataset.user}:notices`;
// Shared by the desk's tabs, so that only one of them rings.
const heardKey = `desk:${desk.dataset.user}:heard`;
let audio;

const isOn = () => localStorage.getItem(settingKey) === "on";

function chime(isDanger) {
  audio ??= new AudioContext();
  // A browser may keep the page silent until it is touched, and a late sound would only confuse.
  if (audio.state === "suspended" && !navigator.userActivation?.hasBeenActive) return;
  audio.resume();
  (isDanger ? [988, 740, 988, 740, 988, 740] : [660, 880]).forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.18;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

function announce(link) {
  const isDanger = "danger" in link.dataset;
  chime(isDanger);
  if (window.Notification?.permission !== "granted" || document.hasFocus()) return;
  const options = { body: link.title, tag: link.dataset.notice, requireInteraction: isDanger };
  try {
    new Notification(link.textContent, options).addEventListener("click", () => {
      window.focus();
      location.assign(link.href);
    });
  } catch {
    // Chrome on Android shows notices only from a service worker. The sound has to do there.
  }
}

export function noticeNews() {
  const links = [...desk.querySelectorAll("[data-notice]")];
  document.title = links.length ? `(${links.length}) ${title}` : title;
  const heard = JSON.parse(localStorage.getItem(heardKey) ?? "[]");
  const news = links.filter((link) => !heard.includes(link.dataset.notice));
  if (!news.length) return;
  const keys = news.map((link) => link.dataset.notice);
  localStorage.setItem(heardKey, JSON.stringify([...heard, ...keys].slice(-REMEMBERED)));
  if (isOn()) announce(news.find((link) => "danger" in link.dataset) ?? news[0]);
}

button.setAttribute("aria-pressed", isOn());
button.addEventListener("click", () => {
  localStorage.setItem(settingKey, isOn() ? "off" : "on");
  button.setAttribute("aria-pressed", isOn());
  if (!isOn()) return;
  chime(false);
  window.Notification?.requestPermission();
});
