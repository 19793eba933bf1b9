// The quiz on the screen. Its board is a bar for each player, out of the most points that could be won.

import { html } from "./elements.js";
import { pieceBadge, piecesOf } from "./pieces.js";
import { counted } from "./wording.js";

const POINTS_A_ROUND = 2;
const TINTS = ["couple-0", "couple-1", "couple-2", "couple-3", "pink", "past-and-future"];

export function board(state) {
  const pieces = piecesOf(state);
  const most = POINTS_A_ROUND * state.start.board[pieces[0].name].length;
  const lanes = pieces.map((piece) => {
    const [bar, points] = [html("span", { class: "bar" }), html("b")];
    const name = html("span", { class: "name" }, piece.name);
    const node = html("li", { class: piece.tint }, pieceBadge(piece), name, html("span", { class: "run" }, bar), points);
    return { name: piece.name, node, bar, points };
  });

  function update(now) {
    for (const { name, node, bar, points } of lanes) {
      bar.style.width = `${(100 * (now.place[name] ?? 0)) / most}%`;
      points.textContent = now.place[name] ?? 0;
      node.classList.toggle("playing", now.turn === name);
    }
  }

  const list = html("ul", { class: lanes.length > 6 ? "race crowded" : "race", "aria-label": `Points, out of ${most}` });
  list.append(...lanes.map((lane) => lane.node));
  return { nodes: [list], update };
}

export const standing = (state, side, [piece]) => [
  pieceBadge(piece),
  html("p", { class: "who" }, html("strong", {}, side.name)),
  html("p", { class: "where" }, counted(state.place[side.name] ?? 0, "point")),
];

// One player has a score, and nobody to beat.
export function result({ sides, place, start }) {
  if (sides.length > 1) return null;
  const { name } = sides[0];
  return ["joker", `${name} scored ${place[name]} out of ${POINTS_A_ROUND * start.board[name].length}`, "Thank you for playing."];
}

export const labels = ({ round }) => [round && html("span", { class: "label green" }, `Round ${round}`)];

export const title = "The Quiz";
export const blurb = "One to twelve players, with hints, and levels for children.";
export const symbols = ["crown"];
export const emblem = "crown";
export const verdicts = { right: "Right", wrong: "Wrong" };
export const piecesFor = (side) => [side.name];
export const lookOf = (state, side) => ({ tint: TINTS[side % TINTS.length], outline: side % 4 });
export const cardTint = (question) => (question.question ? "green" : undefined);
