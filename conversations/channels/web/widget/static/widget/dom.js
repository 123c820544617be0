// Elements are built one by one and never parsed from a string, so no text can become markup.
const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  chat: "M7 4h10a4 4 0 0 1 4 4v6a4 4 0 0 1-4 4h-5l-5 3.5V18a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM8 12q4 3.5 8 0",
  bot: "M8 8h8a4 4 0 0 1 4 4v4a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4v-4a4 4 0 0 1 4-4zM12 8V4h2M9 13v2M15 13v2",
  operator: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-6 13-6 14 0",
  down: "M6 9l6 6 6-6",
  done: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 12l3 3 5-6",
  send: "M12 19V5M6 11l6-6 6 6",
  photo: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM4 16l5-5 8 9M15 9h.1",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
};
const PREVIEW_WIDTH = 520;

// h("p.note", { hidden: true, onclick }, "text")
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

export function iconButton(name, label, onclick) {
  return h(`button.icon.${name}`, { type: "button", "aria-label": label, title: label, onclick }, icon(name));
}

// Safari ends a composition before the key that confirms it, and marks that key only by its code.
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

// Unchanged text is left alone, or a screen reader would say it again.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = !text;
}

// A canvas needs no `img-src` in the website's content security policy.
export function preview(blob, label, onload) {
  const canvas = h("canvas", { role: "img", "aria-label": label });
  Promise.resolve(blob)
    .then((picture) => createImageBitmap(picture))
    .then((bitmap) => {
      canvas.width = Math.min(PREVIEW_WIDTH, bitmap.width);
      canvas.height = Math.max(1, (canvas.width * bitmap.height) / bitmap.width);
      canvas.getContext("2d").drawImage(bitmap, 0, 0, canvas.width, canvas.height);
      bitmap.close();
      onload();
    })
    .catch(() => canvas.replaceWith(label));
  return canvas;
}
