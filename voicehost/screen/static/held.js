// What is still waiting for the host, each with a way to take it back.

import { html, part, redraw } from "./elements.js";

export function heldList(connection) {
  function drawLetter({ id, label, isSecret }) {
    const what = isSecret ? "Your secret" : `“${label}”`;
    const click = () => connection.withdraw(id);
    return html(
      "p",
      {},
      html("span", {}, `${what} is waiting for the host.`),
      html("button", { type: "button", click }, "Take back"),
    );
  }

  return function showHeld({ held }) {
    const ids = held.map((letter) => letter.id);
    redraw(part("held"), ids, () => held.map(drawLetter));
  };
}
