// He & She on the screen. Its board is two mirrored halves that meet at Finish.

import { html, svg } from "./elements.js";
import { drawPiece, pieceBadge, piecesOf, walk } from "./pieces.js";
import { icon, symbol } from "./symbols.js";
import { counted } from "./wording.js";

const CATEGORIES = {
  love: "Love",
  home: "Home",
  "past-and-future": "Past and Future",
  "money-and-work": "Money and Work",
};
const ROW = 104;
const GAP = 9;
const FINISH = 200;
const START = 120;
const LABELLED_WIDTH = 200; // narrower squares leave their names to the key

const isOneCouple = (state) => Object.keys(state.start.board).length === 2;

function gridFor(columns, wide) {
  const width = wide ? Math.min(280, 1680 / (2 * columns)) : ROW;
  const edge = FINISH / 2 + columns * width;
  const x = (seat, column) =>
    (seat ? 1 : -1) * (column > columns ? 0 : column ? edge - (column - 0.5) * width : edge + START / 2);
  return { width, edge, x, y: (row) => (row ? (row - 2.5) * ROW : 0) };
}

const plate = (x, y, width, height, rx) =>
  svg("rect", { x: x - (width - GAP) / 2, y: y - (height - GAP) / 2, width: width - GAP, height: height - GAP, rx });

function drawSquare(grid, square, x, y) {
  const label = square.joker ? "Joker" : grid.width >= LABELLED_WIDTH && CATEGORIES[square.category];
  return svg(
    "g",
    { class: `square ${square.category}${square.joker ? " joker" : ""}`, "data-at": `${x} ${y}` },
    plate(x, y, grid.width, ROW, 16),
    symbol(square.category, x, label ? y - 14 : y, 42),
    symbol(square.category, x - grid.width / 2 + 22, y - ROW / 2 + 22, 23, "symbol corner"),
    label && svg("text", { x, y: y + 27 }, label),
  );
}

// One couple picks its own categories, so its squares are only steps.
const drawStep = (grid, x, column) =>
  svg(
    "g",
    { class: "step", "data-at": `${x} 0` },
    symbol("love", x, 4, grid.width, "heart"),
    svg("text", { x, y: 0 }, String(column)),
  );

const drawStart = (x, height) =>
  svg("g", { class: "gate" }, plate(x, 0, START, height, 34), svg("text", { x, y: 44 - height / 2 }, "START"));

const drawFinish = (height) =>
  svg(
    "g",
    { class: "finish", "data-at": "0 0" },
    plate(0, 0, FINISH, height, 34),
    symbol("love", 0, 18, 96),
    svg("text", { y: 48 - height / 2 }, "Finish"),
  );

function legend() {
  return html(
    "ul",
    { class: "legend", "aria-label": "Key" },
    Object.entries(CATEGORIES).map(([category, name]) => html("li", { class: category }, icon(category), name)),
    html("li", { class: "roses" }, icon("rose"), "A match on a white Joker wins a rose"),
  );
}

// Where the nth of several pieces stands within one place on the board.
function huddle(grid, column, columns, nth, count) {
  if (column === 0) return { x: 0, y: 26 + (nth - (count - 1) / 2) * 82, scale: 0.85 };
  if (column > columns) {
    const rows = Math.ceil(count / 2);
    return {
      x: count === 1 ? 0 : nth % 2 ? 45 : -45,
      y: 26 + (Math.floor(nth / 2) - (rows - 1) / 2) * 80,
      scale: 0.85,
    };
  }
  if (count === 1) return { x: 6, y: 3, scale: 0.85 };
  const spread = (grid.width - GAP) / count;
  if (spread >= 46)
    return { x: (nth - (count - 1) / 2) * Math.min(spread, 80), y: 0, scale: Math.min(0.85, spread / 84) };
  return { x: nth % 2 ? 24 : -24, y: nth < 2 ? -23 : 23, scale: 0.55 };
}

export const shapeFor = (state, room) => (room.layout === "wide" ? "wide" : "square");

export function board(state, shape) {
  const pieces = piecesOf(state).map((piece) => ({ ...piece, node: drawPiece(piece) }));
  const columns = state.start.board[pieces[0].name];
  const alone = isOneCouple(state);
  const grid = gridFor(columns.length, shape === "wide");
  const height = (alone ? 2.8 : 4) * ROW;
  const offers = svg("g", { class: "offers" });

  const half = (seat) => [
    drawStart(grid.x(seat, 0), height),
    columns.map((squares, index) => {
      const x = grid.x(seat, index + 1);
      return alone
        ? drawStep(grid, x, index + 1)
        : squares.map((square, row) => drawSquare(grid, square, x, grid.y(row + 1)));
    }),
  ];

  function update(now) {
    const spots = pieces.map((piece) => {
      const [column, row] = now.place[piece.name] ?? [0, 0];
      return { column, x: grid.x(piece.seat, column), y: alone ? 0 : grid.y(row) };
    });
    pieces.forEach((piece, index) => {
      const spot = spots[index];
      const sharing = spots.filter((other) => other.x === spot.x && other.y === spot.y);
      const within = huddle(grid, spot.column, columns.length, sharing.indexOf(spot), sharing.length);
      walk(piece.node, [{ x: spot.x + within.x, y: spot.y + within.y, scale: within.scale }]);
      piece.node.classList.toggle("playing", piece.name === now.piece);
    });
    for (const square of drawing.querySelectorAll("[data-at]")) {
      square.classList.toggle(
        "occupied",
        spots.some(({ x, y }) => square.dataset.at === `${x} ${y}`),
      );
    }
    const mover = now.wait?.for === "square" && pieces.find((piece) => piece.name === now.wait.who);
    const rows = mover ? now.wait.rows : [];
    offers.replaceChildren(
      ...rows.map((row) => plate(grid.x(mover.seat, now.wait.column), grid.y(row), grid.width, ROW, 16)),
    );
  }

  const across = grid.edge + START;
  const description = `Each partner crosses ${columns.length} columns to reach Finish in the middle.`;
  const drawing = svg(
    "svg",
    { viewBox: `${-across} ${-height / 2 - 6} ${2 * across} ${height + 12}`, role: "img", "aria-label": description },
    half(0),
    half(1),
    drawFinish(height),
    offers,
    pieces.map((piece) => piece.node),
  );
  return { nodes: alone ? [drawing] : [drawing, legend()], update };
}

function partnerStanding(state, piece) {
  const columns = state.start.board[piece.name];
  const [column, row] = state.place[piece.name] ?? [0, 0];
  const square = !isOneCouple(state) && columns[column - 1]?.[row - 1];
  const matches = column + (state.roses[piece.name] ?? 0); // with one couple, each is a step or else a rose
  const place = column > columns.length ? "Finish" : column ? `${column} of ${columns.length}` : "Start";
  const where = isOneCouple(state) ? `${matches} ${matches === 1 ? "match" : "matches"}` : place;
  const detail =
    square &&
    html("span", { class: "unseen" }, `, on ${CATEGORIES[square.category]}${square.joker ? ", a Joker" : ""}`);
  return html(
    "p",
    { class: "partner" },
    pieceBadge(piece),
    html("span", { class: "who" }, html("strong", {}, piece.name), html("span", {}, where, detail)),
    isOneCouple(state) && rosesOf(state, [piece.name]),
  );
}

function rosesOf(state, players) {
  const roses = players.reduce((sum, player) => sum + (state.roses[player] ?? 0), 0);
  return html(
    "span",
    { class: roses ? "roses" : "roses none" },
    icon("rose"),
    html("span", { "aria-hidden": "true" }, String(roses)),
    html("span", { class: "unseen" }, counted(roses, "rose")),
  );
}

// One couple play against each other, so their roses are their own.
export const standing = (state, side, pieces) => [
  pieces.map((piece) => partnerStanding(state, piece)),
  !isOneCouple(state) && rosesOf(state, side.players),
];

// A couple keeps its look when another drops out, since the board still lists everybody.
export function lookOf(state, side) {
  const first = Object.keys(state.start.board).indexOf(state.sides[side].players[0]);
  const outline = first < 0 ? side : Math.floor(first / 2);
  return { tint: `couple-${outline}`, outline };
}

export const labels = ({ category, joker }) => [
  category && html("span", { class: `label ${category}` }, icon(category), CATEGORIES[category]),
  joker && html("span", { class: "label joker" }, icon("rose"), "Joker"),
];

export function replyTint({ wait }, reply) {
  if (!["square", "category"].includes(wait.for)) return undefined;
  return symbols.find((category) => reply.label.toLowerCase().includes(CATEGORIES[category].toLowerCase()));
}

// Beside a box for the secret, Ready would be taken for Send.
export const hides = ({ wait, start }, reply) =>
  wait.for === "secret" && start.secret === "phone" && reply.command === "ready";

export const requests = ({ start }) => ({
  secret: start.secret === "reveal" ? "settle on your answer" : "your secret answer",
  guess: "your guess",
  reveal: "what was your answer?",
  square: "choose a square",
  category: "choose a category",
});

export const title = "He & She";
export const blurb = "One to four couples guess each other's answers.";
export const symbols = Object.keys(CATEGORIES);
export const emblem = "love";
export const verdicts = { right: "A match", wrong: "No match" };
export const choice = (words) => words;
export const piecesFor = (side) => side.players;
export const cardTint = (question) => question.category;
