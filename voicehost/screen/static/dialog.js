// A panel over the page, for more than the page has room for. What does not fit in it scrolls under its title.

import { html } from "./elements.js";
import { fit } from "./fit.js";

const SMALLEST = 0.72;

// Only where the page itself does not scroll.
export function fitDialogs() {
  const smallest = ["wide", "tall"].includes(document.documentElement.dataset.layout) ? SMALLEST : 1;
  for (const dialog of document.querySelectorAll("dialog[open]")) fit(dialog, { smallest });
}

export function dialogFor(title, ...content) {
  const close = () => (dialog.close ? dialog.close() : dialog.removeAttribute("open"));
  const done = html("button", { type: "button", click: close }, "Close");
  const top = html("div", { class: "top" }, html("h2", {}, title), done);
  const dialog = html("dialog", { "aria-label": title }, top, content);
  document.body.append(dialog);

  function open() {
    if (dialog.showModal) dialog.showModal();
    else dialog.setAttribute("open", "");
    fitDialogs();
  }

  return { open, close };
}
