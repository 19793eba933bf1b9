// The table view, for a TV or a tablet.

import { askPanel } from "./ask.js";
import { showCaptions } from "./captions.js";
import { showCard } from "./card.js";
import { controlPanel } from "./controls.js";
import { html, part, redraw } from "./elements.js";
import { GAMES } from "./games.js";
import { openConnection } from "./connection.js";
import { showStandings } from "./standings.js";
import { showStatus } from "./status.js";
import { icon } from "./symbols.js";

const wide = matchMedia("(min-aspect-ratio: 5/4)");
const connection = openConnection(show, { seated: false });
const showAsk = askPanel(connection, { hints: true });
const showControls = controlPanel(connection);
let board, latest;

function gameBox([game, { title, symbols, blurb }]) {
  const row = html(
    "p",
    { class: "symbols" },
    symbols.map((name) => html("span", { class: name }, icon(name))),
  );
  return html("div", { class: `box ${game}` }, row, html("h2", {}, title), html("p", {}, blurb));
}

const shelf = () => ({ nodes: Object.entries(GAMES).map(gameBox), update() {} });

function showBoard(state) {
  redraw(part("board"), [state.start, state.sides.map((side) => side.name), wide.matches], () => {
    board = state.game ? state.game.board(state, wide.matches) : shelf();
    return board.nodes;
  });
  board.update(state);
}

function show(state) {
  latest = state;
  if (state.lan && part("join").hidden) {
    part("join").querySelector("img").src = "qr.svg";
    part("join").hidden = false;
  }
  for (const showPart of [showStatus, showBoard, showStandings, showCard, showAsk, showControls, showCaptions])
    showPart(state);
}

// Browsers allow this only on the host's own machine. Elsewhere the screen sleeps as it is set to.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});

wide.addEventListener("change", () => latest && showBoard(latest));
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
