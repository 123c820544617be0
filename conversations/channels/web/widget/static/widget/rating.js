// The card at the end of a chat: stars, a comment, and the way to a new chat.
import { h, icon, setText } from "./dom.js";

export class RatingCard {
  #dialogue;

  constructor(dialogue, strings, startAfresh) {
    this.#dialogue = dialogue;
    const stars = [1, 2, 3, 4, 5].map((value) => {
      const label = strings.stars.replace(/\{\{\s*SCORE\s*\}\}/, value);
      const radio = { type: "radio", name: "score", value, required: true, "aria-label": label };
      return h("label", {}, h("input", radio), icon("star"));
    });
    const comment = { name: "comment", rows: "2", maxlength: "4000" };
    const error = h("p.failure", { role: "alert", hidden: true });
    const onsubmit = async (event) => {
      event.preventDefault();
      const answers = new FormData(this.form);
      try {
        await dialogue.rate(Number(answers.get("score")), answers.get("comment"));
        this.form.reset();
        setText(error, "");
        this.focus();
      } catch {
        setText(error, strings.failed);
      }
    };
    this.form = h(
      "form",
      { onsubmit },
      h("fieldset", {}, h("legend", {}, strings.rate), h("div.stars", {}, ...stars)),
      h("textarea", { ...comment, placeholder: strings.comment, "aria-label": strings.comment }),
      error,
      h("button.primary", {}, strings.sendRating),
    );
    this.thanks = h("p.thanks", { tabindex: "-1" }, strings.thanks);
    const leave = () => (!dialogue.awaitsStaff || confirm(strings.confirmNewChat)) && startAfresh();
    const afresh = h("button.link", { type: "button", onclick: leave }, strings.newChat);
    this.warning = h("p.warning", {}, strings.answerPromised);
    this.element = h("div.rating", {}, this.form, this.thanks, this.warning, afresh);
  }

  draw(isDue) {
    this.element.hidden = !isDue;
    this.form.hidden = this.#dialogue.rated;
    this.warning.hidden = !this.#dialogue.awaitsStaff;
    this.thanks.hidden = !this.#dialogue.rated;
  }

  focus() {
    (this.#dialogue.rated ? this.thanks : this.form.querySelector("input")).focus();
  }
}
