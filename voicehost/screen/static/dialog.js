// A panel over the page, for more than the page has room for. What does not fit in it scrolls under its title.

import { html } from "./elements.js";

export function dialogFor(title, ...content) {
  const close = () => (dialog.close ? dialog.close() : dialog.removeAttribute("open"));
  const open = () => (dialog.showModal ? dialog.showModal() : dialog.setAttribute("open", ""));
  const done = html("button", { type: "button", click: close }, "Close");
  const top = html("div", { class: "top" }, html("h2", {}, title), done);
  const dialog = html("dialog", { "aria-label": title }, top, content);
  document.body.append(dialog);
  return { open, close, node: dialog };
}
