// The game and the names so far, while it is being set up.

import { html } from "./elements.js";
import { GAMES } from "./games.js";

export function lineUp({ game, sides }) {
  const named = ({ name, players }) =>
    name === players.join(" and ") ? name : [html("strong", {}, `${name}: `), players.join(", ") || "nobody yet"];
  return html(
    "div",
    { class: "line-up" },
    html("h2", {}, GAMES[game].title),
    html(
      "ul",
      { "aria-label": "Names so far" },
      sides.map((side) => html("li", {}, named(side))),
    ),
  );
}
