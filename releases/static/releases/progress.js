// Keeps a run's progress fresh, and shows the results when it is over.
async function refresh() {
  try {
    const response = await fetch(location.href);
    if (response.ok) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const fresh = page.getElementById("run-progress");
      if (!fresh) return location.reload();
      // The button stays in place, so that a click on it is never lost.
      for (const part of ["h2", "progress"]) {
        document.querySelector(`#run-progress ${part}`).replaceWith(fresh.querySelector(part));
      }
    }
  } catch {
    // The server is restarting. The run survives that.
  }
  setTimeout(refresh, 700);
}

setTimeout(refresh, 400);
