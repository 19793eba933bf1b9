// The table view, for a TV or a tablet.

import { askPanel } from "./ask.js";
import { showCaptions } from "./captions.js";
import { showCard } from "./card.js";
import { controlPanel } from "./controls.js";
import { html, part, redraw } from "./elements.js";
import { GAMES } from "./games.js";
import { menuDialog } from "./menu.js";
import { openConnection } from "./connection.js";
import { showStandings } from "./standings.js";
import { showStatus } from "./status.js";
import { icon } from "./symbols.js";

// In rems, so that large text gets the layout of a small screen. A media query would not see every way of enlarging it.
const WIDE_FROM = 56;
const TALL_FROM = 44;

const connection = openConnection(show, { seated: false });
const menu = menuDialog(connection);
const showAsk = askPanel(connection, menu, { seated: false });
const showControls = controlPanel(connection, menu);
const isWide = () => innerWidth / innerHeight >= 5 / 4;
let board, latest;

function layOut() {
  const across = innerWidth / parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [large, from] = innerWidth > innerHeight ? ["wide", WIDE_FROM] : ["tall", TALL_FROM];
  document.body.dataset.layout = across >= from ? large : "column";
  if (latest) showBoard(latest);
}

function gameBox(game, command) {
  const { title, symbols, blurb } = GAMES[game];
  const row = html(
    "span",
    { class: "symbols" },
    symbols.map((name) => html("span", { class: name }, icon(name))),
  );
  const click = () => connection.tap("reply", command);
  return html("button", { type: "button", class: `box ${game}`, click }, row, html("strong", {}, title), blurb);
}

const shelf = ({ choices }) => ({ nodes: Object.entries(choices).map((choice) => gameBox(...choice)), update() {} });

function showBoard(state) {
  redraw(part("board"), [state.start, state.sides.map((side) => side.name), state.draft.choices, isWide()], () => {
    board = state.game ? state.game.board(state, isWide()) : shelf(state.draft);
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

addEventListener("resize", layOut);
new ResizeObserver(() => requestAnimationFrame(layOut)).observe(part("title"));
layOut();
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
