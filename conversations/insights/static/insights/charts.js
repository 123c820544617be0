// Stacked bars, drawn with the theme's Chart.js. A click opens the journal for that bar.
for (const canvas of document.querySelectorAll("canvas[data-chart]")) {
  const { labels, days, series } = JSON.parse(document.getElementById(canvas.dataset.chart).textContent);
  const style = getComputedStyle(canvas);
  const colour = (name) => style.getPropertyValue(`--insights-${name}`);
  const axis = { stacked: true, border: { display: false } };

  const openJournal = (_event, [bar]) => {
    if (!bar) return;
    const url = new URL(series[bar.datasetIndex].url, location);
    if (days) for (const end of ["from", "to"]) url.searchParams.set(end, days[bar.index]);
    location.assign(url);
  };

  new Chart(canvas, {
    type: "bar",
    data: {
      labels,
      datasets: series.map((one) => ({ label: one.label, data: one.data, backgroundColor: colour(one.colour) })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      locale: document.documentElement.lang,
      datasets: { bar: { maxBarThickness: 48, borderRadius: 2 } },
      plugins: { legend: { display: false } },
      scales: {
        x: { ...axis, grid: { display: false }, ticks: { color: colour("axis"), maxRotation: 0, maxTicksLimit: 8 } },
        y: { ...axis, grid: { color: colour("line") }, ticks: { color: colour("axis"), precision: 0, maxTicksLimit: 5 } },
      },
      onHover: (_event, bars) => (canvas.style.cursor = bars.length ? "pointer" : ""),
      onClick: openJournal,
    },
  });
}
