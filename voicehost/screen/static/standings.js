// Where everybody stands, in words. It is also the board for those who cannot see the board.

import { html, part, redraw } from "./elements.js";
import { piecesOf, tintOf } from "./pieces.js";

export function showStandings(state) {
  const turn = state.turn;
  redraw(part("standings"), [state.start, state.sides, state.place, state.roses, turn], () => {
    if (!state.start) return [];
    const pieces = piecesOf(state);
    const rows = state.sides.map((side, number) =>
      html(
        "li",
        { class: tintOf(state, number), "aria-current": side.name === turn && "true" },
        state.game.standing(
          state,
          side,
          pieces.filter((piece) => piece.side === number),
        ),
      ),
    );
    return html("ul", { class: rows.length > 2 && "crowded" }, rows);
  });
}
