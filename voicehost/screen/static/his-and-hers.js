// His and Hers on the screen. Its board is two tracks that wind round each other into the Winning Zone.

import { html, svg } from "./elements.js";
import { drawPiece, pieceBadge, piecesOf, walk } from "./pieces.js";
import { icon, symbol } from "./symbols.js";

const COLOURS = { blue: "Blue", green: "Green", pink: "Pink", orange: "Orange" };
const LANE = 100;
const INNER_LANE = 150; // from the middle of the board
const START_LENGTH = 245;
const SPACE_WIDTH = 60;
const SPACE_GAP = 18; // less the rounded edge that the style adds

// A track is a run of laps, each a straight and then a half circle. The second track is the first, turned round.
function spiralFor(spaces) {
  const laps = spaces <= 28 ? 2 : spaces <= 48 ? 3 : 4;
  const reach = 130 + 75 * laps;
  const outer = INNER_LANE + (laps - 1) * LANE;
  const radiusOf = (lap) => outer - lap * LANE - LANE / 2;
  const lengthOf = (lap) => 2 * reach + Math.PI * radiusOf(lap);
  const length = Array.from({ length: laps }, (_, lap) => lengthOf(lap)).reduce((sum, more) => sum + more);

  function point(side, distance, outwards = 0) {
    let lap = 0;
    while (lap < laps - 1 && distance > lengthOf(lap)) distance -= lengthOf(lap++);
    const angle = Math.max(0, distance - 2 * reach) / radiusOf(lap);
    const radius = radiusOf(lap) + outwards;
    const turned = (lap + side) % 2 ? -1 : 1;
    return {
      x: turned * (Math.min(distance - reach, reach) + radius * Math.sin(angle)),
      y: turned * (-LANE / 2 - radius * Math.cos(angle)),
    };
  }
  return { point, length, reach, outer, step: (length - 10) / spaces };
}

function line(spiral, side, from, to, outwards = 0) {
  const steps = Math.ceil(Math.abs(to - from) / 8);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const { x, y } = spiral.point(side, from + ((to - from) * step) / steps, outwards);
    return `${x.toFixed(1)},${y.toFixed(1)}`;
  }).join(" ");
}

const oval = (deck, x, y) =>
  svg(
    "g",
    { class: `oval ${deck}` },
    svg("ellipse", { cx: x, cy: y, rx: 19, ry: 12.5 }),
    svg("text", { x, y }, COLOURS[deck][0]),
  );

function drawSpace(spiral, side, space, index) {
  const from = index * spiral.step + SPACE_GAP / 2;
  const to = (index + 1) * spiral.step - SPACE_GAP / 2;
  const { x, y } = spiral.point(side, (from + to) / 2);
  const edges = `${line(spiral, side, from, to, SPACE_WIDTH / 2)} ${line(spiral, side, to, from, -SPACE_WIDTH / 2)}`;
  return svg(
    "g",
    { class: `space ${space.colour}` },
    svg("polygon", { points: edges }),
    symbol(space.colour, x, y - 16, 19),
    oval(space.deck, x, y + 12),
  );
}

function drawTrack(spiral, piece, spaces) {
  const label = spiral.point(piece.side, -68);
  const arrow = [
    [2, 15],
    [26, 0],
    [2, -15],
  ].map(([on, outwards]) => spiral.point(piece.side, spiral.length + on, outwards));
  return svg(
    "g",
    { class: `track ${piece.tint}` },
    svg("polyline", { class: "lane", points: line(spiral, piece.side, 40 - START_LENGTH, spiral.length) }),
    svg("text", { class: "start", ...label }, "START"),
    svg("polygon", { class: "arrow", points: arrow.map(({ x, y }) => `${x},${y}`).join(" ") }),
    spaces.map((space, index) => drawSpace(spiral, piece.side, space, index)),
  );
}

function drawZone({ reach }) {
  const plate = (inset, kind) =>
    svg("rect", {
      class: kind,
      x: inset - reach - 80,
      y: inset - 100,
      width: 2 * (reach + 80 - inset),
      height: 200 - 2 * inset,
      rx: 70 - inset,
    });
  return svg(
    "g",
    { class: "zone" },
    plate(0, "plate"),
    plate(18, "lights"),
    symbol("crown", 0, -34, 52),
    svg("text", { y: 26 }, "Winning Zone"),
  );
}

function legend() {
  const key = (deck) => svg("svg", { class: "key", viewBox: "-24 -16 48 32", "aria-hidden": "true" }, oval(deck, 0, 0));
  return html(
    "ul",
    { class: "legend", "aria-label": "Key" },
    Object.entries(COLOURS).map(([colour, name]) => html("li", { class: colour }, icon(colour), name)),
    ["blue", "pink"].map((deck) => html("li", {}, key(deck), `${COLOURS[deck]} deck`)),
  );
}

export function board(state) {
  const pieces = piecesOf(state).map((piece) => ({ ...piece, node: drawPiece(piece), at: null }));
  const spaces = state.start.board[pieces[0].name].length;
  const spiral = spiralFor(spaces);
  const [across, down] = [spiral.reach + spiral.outer + 6, spiral.outer + LANE / 2 + 12];
  const scale = 0.6 + spiral.outer / 600; // a longer track is drawn smaller, and its pieces must not be

  function spot(side, place) {
    if (place > spaces) return { x: (side ? -1 : 1) * (spiral.reach - 55), y: side ? 22 : -22, scale };
    return { ...spiral.point(side, place ? (place - 0.5) * spiral.step : 42 - START_LENGTH), scale };
  }

  function update(now) {
    for (const piece of pieces) {
      const place = now.place[piece.name] ?? 0;
      const from = piece.at ?? place;
      const passed = Array.from(
        { length: Math.abs(place - from) },
        (_, step) => from + Math.sign(place - from) * (step + 1),
      );
      walk(
        piece.node,
        (passed.length ? passed : [place]).map((stop) => spot(piece.side, stop)),
      );
      piece.node.classList.toggle("playing", now.turn === piece.name);
      piece.at = place;
    }
  }

  const drawing = svg(
    "svg",
    {
      viewBox: `${-across} ${-down} ${2 * across} ${2 * down}`,
      role: "img",
      "aria-label": `Two tracks of ${spaces} spaces lead to the Winning Zone.`,
    },
    drawZone(spiral),
    pieces.map((piece) => drawTrack(spiral, piece, state.start.board[piece.name])),
    pieces.map((piece) => piece.node),
  );
  return { nodes: [drawing, legend()], update };
}

export function standing(state, side, [piece]) {
  const spaces = state.start.board[side.name];
  const place = state.place[side.name] ?? 0;
  const where = place > spaces.length ? "In the Winning Zone" : place ? `${place} of ${spaces.length}` : "On START";
  const deck = spaces[place - 1]?.deck;
  return [
    pieceBadge(piece),
    html("p", { class: "who" }, html("strong", {}, side.name), html("span", {}, side.players.join(", "))),
    html("p", { class: "where" }, where, deck && html("span", {}, ` on a ${deck} oval`)),
  ];
}

export const labels = ({ colour, deck }) => [
  colour && html("span", { class: `label ${colour}` }, icon(colour), `${COLOURS[colour]} question`),
  deck && html("span", { class: "deck" }, `${COLOURS[deck]} deck`),
];

export const title = "His and Hers";
export const blurb = "Trivia for two teams, with steals and nominations.";
export const symbols = Object.keys(COLOURS);
export const emblem = "joker";
export const verdicts = { right: "Right", wrong: "Wrong" };
export const piecesFor = (side) => [side.name];
export const lookOf = (state, side) => ({ tint: ["blue", "pink"][side], outline: side });
export const cardTint = (question) => question.deck;
