// His and Hers on the screen. Its board is two tracks that wind round each other into the Winning Zone.
// Where that would be too small to read, it is two straight ones that show the stretch round each piece.

import { html, svg } from "./elements.js";
import { drawPiece, pieceBadge, piecesOf, walk } from "./pieces.js";
import { icon, symbol } from "./symbols.js";

const COLOURS = { blue: "Blue", green: "Green", pink: "Pink", orange: "Orange" };
const LANE = 100;
const INNER_LANE = 150; // from the middle of the board
const START_LENGTH = 245;
const SPACE_WIDTH = 60;
const SPACE_GAP = 18; // less the rounded edge that the style adds
const LEAST_SCALE = 0.42; // pixels to a unit, at which an oval's letter can be read
const STRAIGHT = { step: 78, across: 760, behind: 190, zone: 430 };
const MOST_NAMES = 6; // in a team's standing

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
  const size = { across: reach + outer + 6, down: outer + LANE / 2 + 12 }; // from the middle
  return { point, length, reach, outer, ...size, step: (length - 10) / spaces };
}

function straightFor(spaces) {
  const point = (side, distance, outwards = 0) => ({ x: distance, y: (side ? 0.7 : -0.7) * LANE - outwards });
  return { point, length: spaces * STRAIGHT.step + 10, step: STRAIGHT.step };
}

function line(course, side, from, to, outwards = 0) {
  const steps = Math.ceil(Math.abs(to - from) / 8);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const { x, y } = course.point(side, from + ((to - from) * step) / steps, outwards);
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

function drawSpace(course, side, space, index) {
  const from = index * course.step + SPACE_GAP / 2;
  const to = (index + 1) * course.step - SPACE_GAP / 2;
  const { x, y } = course.point(side, (from + to) / 2);
  const edges = `${line(course, side, from, to, SPACE_WIDTH / 2)} ${line(course, side, to, from, -SPACE_WIDTH / 2)}`;
  return svg(
    "g",
    { class: `space ${space.colour}` },
    svg("polygon", { points: edges }),
    symbol(space.colour, x, y - 16, 19),
    oval(space.deck, x, y + 12),
  );
}

function drawTrack(course, piece, spaces) {
  const label = course.point(piece.side, -68);
  const arrow = [
    [2, 15],
    [26, 0],
    [2, -15],
  ].map(([on, outwards]) => course.point(piece.side, course.length + on, outwards));
  return svg(
    "g",
    { class: `track ${piece.tint}` },
    svg("polyline", { class: "lane", points: line(course, piece.side, 40 - START_LENGTH, course.length) }),
    svg("text", { class: "start", ...label }, "START"),
    svg("polygon", { class: "arrow", points: arrow.map(({ x, y }) => `${x},${y}`).join(" ") }),
    spaces.map((space, index) => drawSpace(course, piece.side, space, index)),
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

const spacesIn = (state) => Object.values(state.start.board)[0].length;

export function shapeFor(state, room) {
  const { across, down } = spiralFor(spacesIn(state));
  return Math.min(room.width / across, room.height / down) / 2 >= LEAST_SCALE ? "spiral" : "straight";
}

// Each layout gives its `course`, its `view` and `nodes`, a piece's `scale`, and where one stands `inZone`.
function spiralLayout(state, pieces) {
  const course = spiralFor(spacesIn(state));
  const { across, down, reach, outer, length } = course;

  function inZone(side) {
    const entrance = course.point(side, length);
    return { x: Math.sign(entrance.x) * (reach - 95), y: Math.sign(entrance.y) * 38 };
  }

  const tracks = pieces.map((piece) => drawTrack(course, piece, state.start.board[piece.name]));
  const nodes = [drawZone(course), tracks, pieces.map((piece) => piece.node)];
  const scale = 0.6 + outer / 600; // a longer track is drawn smaller, and its pieces must not be
  return { course, nodes, inZone, scale, view: [-across, -down, 2 * across, 2 * down] };
}

function straightLayout(state, pieces) {
  const course = straightFor(spacesIn(state));
  const { across, behind, zone } = STRAIGHT;
  const inZone = (side) => course.point(side, course.length + 100);

  const lanes = pieces.map((piece) => {
    const { x, y } = course.point(piece.side, course.length);
    const plate = svg("rect", { class: "plate", x, y: y - 50, width: zone + 60, height: 100, rx: 40 });
    const end = svg("g", { class: "zone" }, plate, svg("text", { x: x + 320, y }, "Winning Zone"));
    return svg("g", {}, end, drawTrack(course, piece, state.start.board[piece.name]), piece.node);
  });

  function follow(side, { x }) {
    const from = Math.min(Math.max(x - behind, -START_LENGTH - 15), course.length + zone + 70 - across);
    walk(lanes[side], [{ x: -from, y: 0 }]);
  }

  return { course, nodes: lanes, inZone, follow, scale: 0.95, view: [0, -1.35 * LANE, across, 2.7 * LANE] };
}

export function board(state, shape) {
  const pieces = piecesOf(state).map((piece) => ({ ...piece, node: drawPiece(piece), at: null }));
  const spaces = spacesIn(state);
  const { course, nodes, view, scale, inZone, follow } = (shape === "spiral" ? spiralLayout : straightLayout)(state, pieces);

  function spot(side, place) {
    if (place > spaces) return { ...inZone(side), scale };
    return { ...course.point(side, place ? (place - 0.5) * course.step : 42 - START_LENGTH), scale };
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
      follow?.(piece.side, spot(piece.side, place));
      piece.node.classList.toggle("playing", now.turn === piece.name);
      piece.at = place;
    }
  }

  const description = `Two tracks of ${spaces} spaces lead to the Winning Zone.`;
  const drawing = svg("svg", { class: shape, viewBox: view.join(" "), role: "img", "aria-label": description }, nodes);
  return { nodes: [drawing, legend()], update };
}

export function standing(state, side, [piece]) {
  const spaces = state.start.board[side.name];
  const place = state.place[side.name] ?? 0;
  const where = place > spaces.length ? "In the Winning Zone" : place ? `${place} of ${spaces.length}` : "On START";
  const others = side.players.length - MOST_NAMES;
  const players = others > 1 ? `${side.players.slice(0, MOST_NAMES).join(", ")} and ${others} more` : side.players.join(", ");
  const deck = spaces[place - 1]?.deck;
  return [
    pieceBadge(piece),
    html("p", { class: "who" }, html("strong", {}, side.name), html("span", {}, players)),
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
