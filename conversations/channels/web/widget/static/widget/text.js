// A reply's plain text as paragraphs, lists and links.
import { h } from "./dom.js";

// A bracket belongs to a link only with its pair: /Kettle_(steel), but not "see the guide (https://…)".
const LINK = /(https?:\/\/(?:[^\s<>"«»()[\]]|\([^\s<>"«»()]*\)|\[[^\s<>"«»[\]]*\])+)/i;
const END_OF_SENTENCE = /[.,;:!?'…]*$/;
const LIST_ITEM = /^\s*(?:[-•]|(\d{1,3})\.) +(?=\S)/;
// One short phrase or question, with no link and no full stop.
const TITLE = /^(?!.*(?:[.!?] |:\/\/)).{0,119}[^.,;:!…]$/;

export function withLinks(text) {
  return text.split(LINK).flatMap((part, index) => {
    if (index % 2 === 0) return part;
    const href = part.replace(END_OF_SENTENCE, "");
    return [h("a", { href, target: "_blank", rel: "noopener noreferrer" }, href), part.slice(href.length)];
  });
}

// The bot's reply from an article has its title on the first line.
export function blocks(text, mayHaveTitle) {
  const lines = text.split(/\r?\n/);
  const made = [];
  let followsGap = false;
  for (const [index, line] of lines.entries()) {
    const [marker, number] = line.match(LIST_ITEM) ?? [];
    if (marker) {
      const tag = number ? "ol" : "ul";
      if (made.at(-1)?.localName !== tag) made.push(h(tag));
      made.at(-1).append(h("li", { value: number }, ...withLinks(line.slice(marker.length))));
    } else if (line.trim()) {
      const isTitle = mayHaveTitle && index === 0 && lines.length > 1 && TITLE.test(line.trim());
      made.push(h(isTitle ? "p.title" : followsGap ? "p.apart" : "p", {}, ...withLinks(line)));
    }
    followsGap = !line.trim();
  }
  return made;
}
