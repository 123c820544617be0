// The queue: a page of its own, and the rail beside a dialogue.

import "./controls.js";
import { desk, everySecond, keepLive } from "./live.js";
import { noticeNews } from "./notices.js";

const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 }).map(([unit, seconds]) => ({
  seconds,
  formatter: new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit }),
}));
const queue = document.getElementById("queue");

function showWaits() {
  for (const time of desk.querySelectorAll("time[data-since]")) {
    const waited = Math.max(0, (Date.now() - Date.parse(time.dateTime)) / 1000);
    const { seconds, formatter } = UNITS.find((unit) => waited >= unit.seconds) ?? UNITS.at(-1);
    time.textContent = formatter.format(Math.floor(waited / seconds));
  }
}

function decorate() {
  showWaits();
  for (const row of desk.querySelectorAll(".queue-row")) {
    if (row.pathname === location.pathname) row.setAttribute("aria-current", "page");
  }
  noticeNews();
}

if (queue) keepLive(queue, { url: () => queue.dataset.url, seconds: 2, onChange: (apply) => apply() });
desk.addEventListener("desk:changed", decorate);
everySecond(showWaits);
decorate();

// A page's modules all run in one go, so no click or key can come between this and the last of them.
for (const part of document.querySelectorAll(".desk[inert]")) part.inert = false;
