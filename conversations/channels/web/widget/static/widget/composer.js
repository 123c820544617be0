// Where the customer writes. It refuses at once what the server would refuse, and keeps what was typed.
import { h, icon, iconButton, isComposing, setText } from "./dom.js";

const MAX_CHARACTERS = 4000;
const MAX_PHOTO_BYTES = 10 * 2 ** 20;
const PHOTO_TYPES = ["image/jpeg", "image/png", "image/webp"];

export class Composer {
  #strings;
  #send;

  constructor(strings, send) {
    this.#strings = strings;
    this.#send = send;
    this.input = h("textarea", {
      rows: "1",
      enterkeyhint: "send",
      placeholder: strings.placeholder,
      "aria-label": strings.message,
      oninput: () => this.#fit(),
      onpaste: (event) => event.clipboardData.types.includes("text/plain") || this.#attach(event.clipboardData),
      onkeydown: (event) => {
        if (event.key === "Enter" && !event.shiftKey && !isComposing(event)) this.#submitTyped(event);
      },
    });
    const picker = h("input", { type: "file", accept: PHOTO_TYPES.join(), multiple: true, hidden: true });
    picker.addEventListener("change", () => {
      this.#attach(picker);
      picker.value = "";
    });
    const attach = iconButton("photo", strings.attach, () => picker.click());
    const submit = h("button.icon.send", { "aria-label": strings.send }, icon("send"));
    this.error = h("p.failure", { role: "alert", hidden: true });
    const field = h("div.field", {}, this.input, attach, submit, picker);
    this.element = h("form.composer", { onsubmit: (event) => this.#submitTyped(event) }, this.error, field);
  }

  focus() {
    this.input.focus();
  }

  submit(typed) {
    const text = typed.trim();
    const tooLong = [...text].length > MAX_CHARACTERS;
    setText(this.error, tooLong ? this.#strings.tooLong : "");
    if (!text || tooLong) return false;
    this.#send({ text });
    return true;
  }

  #submitTyped(event) {
    event.preventDefault();
    if (this.submit(this.input.value)) this.input.value = "";
    this.#fit();
    this.focus();
  }

  #attach({ files }) {
    const photos = [...files].filter(({ type, size }) => PHOTO_TYPES.includes(type) && size <= MAX_PHOTO_BYTES);
    setText(this.error, photos.length < files.length ? this.#strings.badPhoto : "");
    for (const photo of photos) this.#send({ photo });
  }

  #fit() {
    this.input.style.height = "auto";
    this.input.style.height = `${this.input.scrollHeight}px`;
  }
}
