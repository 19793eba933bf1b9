// Everything else that can be said to the host, as buttons and little forms. The host lists it.

import { dialogFor } from "./dialog.js";
import { html, redraw } from "./elements.js";
import { LONGEST_TEXT } from "./typing.js";
import { titled } from "./wording.js";

const SLOT = /\b(NAME|OLD)\b/;
const LONGEST_NAME = 40;

const textBox = (label, maxlength) =>
  html("input", { type: "text", "aria-label": label, placeholder: label, required: "", autocomplete: "off", maxlength });

function drawSlot(piece, offer, you) {
  if (piece === "NAME") return textBox("Name", LONGEST_NAME);
  if (piece !== "OLD") return piece.trim() && html("span", {}, piece.trim());
  const options = offer.names.map((name) => html("option", { value: name, selected: name === you && "" }, name));
  return html("select", { "aria-label": "Who" }, options);
}

export function menuDialog(connection) {
  const topics = html("div", { class: "topics" });

  // The host's reply is behind the menu, but a setting shows its own change.
  function request(words, stayOpen) {
    connection.request(words);
    if (!stayOpen) dialog.close();
  }

  function sentence(label, pieces, action) {
    function submit(event) {
      event.preventDefault();
      request(pieces.map((piece) => piece.value ?? piece.textContent).join(" "));
      event.currentTarget.reset();
    }
    return html("form", { "aria-label": label, submit }, pieces, html("button", {}, action));
  }

  function drawOffer(offer, you) {
    const wording = titled(offer.wording);
    if (SLOT.test(wording)) {
      const pieces = wording.split(SLOT).map((piece) => drawSlot(piece, offer, you));
      return sentence(titled(wording.replace("OLD", "somebody").replace("NAME", "a name")), pieces.filter(Boolean), "Go");
    }
    const click = () => request(offer.wording, offer.chosen !== null);
    return html("button", { type: "button", "data-wording": offer.wording, click }, wording);
  }

  const ownWords = sentence("In your own words", [textBox("Or ask in your own words", LONGEST_TEXT)], "Ask");
  const dialog = dialogFor("Tell the host", topics, ownWords);

  function show({ offers, you }) {
    redraw(topics, [offers.map(({ wording, names }) => [wording, names]), you], () =>
      [...new Set(offers.map((offer) => offer.topic))].map((topic) =>
        html(
          "section",
          {},
          html("h3", {}, topic),
          offers
            .filter((offer) => offer.topic === topic)
            .sort((one, other) => SLOT.test(one.wording) - SLOT.test(other.wording))
            .map((offer) => drawOffer(offer, you)),
        ),
      ),
    );
    for (const button of topics.querySelectorAll("[data-wording]")) {
      const { chosen } = offers.find((offer) => offer.wording === button.dataset.wording);
      if (chosen !== null) button.setAttribute("aria-pressed", chosen);
    }
  }

  return { open: dialog.open, show };
}
