// The playing pieces: whose they are, how they look, and how they move.

import { svg } from "./elements.js";

const STEP_MS = 170;
const OUTLINES = [
  "M0-40a40 40 0 100 80 40 40 0 000-80z",
  "M-22-36h44q14 0 14 14v44q0 14-14 14h-44q-14 0-14-14v-44q0-14 14-14z",
  "M0-43l38 21.5v43L0 43l-38-21.5v-43z",
  "M0-41q18 9 36 8v30Q36 28 0 44-36 28-36-3v-30q18 1 36-8z",
];

// Each is {name, side, seat, tint, outline, letters}. A side has a colour and an outline of its own.
export function piecesOf(state) {
  const pieces = state.sides.flatMap((side, number) =>
    state.game.piecesFor(side).map((name, seat) => ({
      name,
      side: number,
      seat,
      ...state.game.lookOf(state, number),
    })),
  );
  const letters = lettersFor(pieces.map((piece) => piece.name));
  return pieces.map((piece, at) => ({ ...piece, letters: letters[at] }));
}

export const tintOf = (state, side) => state.game.lookOf(state, side).tint;

// An initial, and where that is shared, a letter that tells the names apart. No two pieces get the same.
function lettersFor(names) {
  const spelt = names.map((name) => [...name.replace(/^the\s+/i, "").replace(/\s/g, "")]);
  const given = [];
  spelt.forEach(([first, ...rest], at) => {
    const rivals = spelt.filter((other, place) => place !== at && other[0] === first);
    const telling = rest.filter((letter, place) => rivals.every((other) => other[place + 1] !== letter));
    const seconds = rivals.length ? [...telling, ...rest, ...names.map((_, number) => number + 1)] : [""];
    given.push(seconds.map((second) => first + second).find((letters) => !given.includes(letters)));
  });
  return given;
}

export function drawPiece(piece) {
  const outline = OUTLINES[piece.outline];
  return svg(
    "g",
    { class: `piece ${piece.tint}`, "data-piece": piece.name },
    svg("path", { class: "halo", d: outline, transform: "scale(1.32)" }),
    svg("path", { class: "shadow", d: outline, transform: "translate(0 3) scale(1.2)" }),
    svg("path", { class: "body", d: outline }),
    svg("text", { class: piece.letters.length > 1 ? "two" : "one" }, piece.letters),
  );
}

export const pieceBadge = (piece) =>
  svg("svg", { class: "badge", viewBox: "-50 -50 100 104", "aria-hidden": "true" }, drawPiece(piece));

// Walks a piece through the points of its route, each {x, y, scale}, and leaves it on the last.
export function walk(node, route) {
  const steps = route.map(({ x, y, scale = 1 }) => `translate(${x}px, ${y}px) scale(${scale})`);
  const from = node.style.transform;
  node.style.transform = steps[steps.length - 1];
  if (!from || from === node.style.transform || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const frames = [from, ...steps].map((transform) => ({ transform, easing: "ease-in-out" }));
  node.animate(frames, { duration: 350 + STEP_MS * Math.min(steps.length, 8) });
}
