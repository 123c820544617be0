// "Did this help?" under an answer of the bot's.
import { h, setText } from "./dom.js";

export function markButtons(message, dialogue, strings) {
  const note = h("span.note", { "aria-live": "polite" });
  const draw = () => {
    for (const [helpful, button] of buttons) button.setAttribute("aria-pressed", message.helpful === helpful);
    setText(note, message.helpful === false ? strings.notHelped : "");
  };
  const mark = (helpful) =>
    dialogue
      .mark(message, helpful)
      .then(draw, () => setText(note, strings.failed))
      .then(() => note.scrollIntoView({ block: "nearest" }));
  const buttons = [true, false].map((helpful) => [
    helpful,
    h("button", { type: "button", onclick: () => mark(helpful) }, helpful ? strings.helpful : strings.notHelpful),
  ]);
  draw();
  return h("div.mark", { role: "group", "aria-label": strings.didItHelp }, ...buttons.map(([, button]) => button), note);
}
