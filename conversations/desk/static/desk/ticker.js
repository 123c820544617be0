// Browsers slow a hidden tab's timers to once a minute, but not a worker's.
setInterval(() => postMessage(null), 1000);
