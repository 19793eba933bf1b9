// Everything else that can be said to the host, as buttons and little forms. The host lists it.

import { dialogFor } from "./dialog.js";
import { html, redraw } from "./elements.js";
import { LONGEST_TEXT } from "./typing.js";
import { titled } from "./wording.js";

const SLOT = /\b(NAME|OLD)\b/;
const LONGEST_NAME = 40;
const MOST_BUTTONS = 18; // under one heading. More get a panel of their own.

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
    if (!stayOpen) for (const each of [longList, dialog]) each.close();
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

  const entries = html("div", { class: "everything" });
  const longList = dialogFor("Choose", entries);
  let latest;

  function drawTopic(topic, offers, you) {
    const [forms, buttons] = [true, false].map((hasSlot) => offers.filter((offer) => SLOT.test(offer.wording) === hasSlot));
    const draw = (some) => some.map((offer) => drawOffer(offer, you));
    function click() {
      entries.replaceChildren(...draw(buttons));
      tickSettings();
      longList.open();
    }
    const opener = html("button", { type: "button", click }, `${topic}…`);
    return html("section", {}, html("h3", {}, topic), buttons.length > MOST_BUTTONS ? opener : draw(buttons), draw(forms));
  }

  function tickSettings() {
    for (const button of document.querySelectorAll("[data-wording]")) {
      const chosen = latest.find((offer) => offer.wording === button.dataset.wording)?.chosen ?? null;
      if (chosen !== null) button.setAttribute("aria-pressed", chosen);
    }
  }

  function show({ offers, you }) {
    latest = offers;
    const under = (topic) => offers.filter((offer) => offer.topic === topic);
    redraw(topics, [offers.map(({ wording, names }) => [wording, names]), you], () =>
      [...new Set(offers.map((offer) => offer.topic))].map((topic) => drawTopic(topic, under(topic), you)),
    );
    tickSettings();
  }

  return { open: dialog.open, show };
}
