// The table view, for a TV or a tablet.

import { askPanel } from "./ask.js";
import { showCaptions } from "./captions.js";
import { showCard } from "./card.js";
import { controlPanel } from "./controls.js";
import { fitDialogs } from "./dialog.js";
import { enable, html, isEnabled, part, redraw } from "./elements.js";
import { fit } from "./fit.js";
import { GAMES } from "./games.js";
import { heldList } from "./held.js";
import { menuDialog } from "./menu.js";
import { openConnection } from "./connection.js";
import { showStandings } from "./standings.js";
import { showStatus } from "./status.js";
import { icon } from "./symbols.js";

// In rems, so that large text gets the layout of a small screen. A media query would not see every way of enlarging it.
const LEAST_ROOM = { wide: [62, 39], tall: [44, 62] };

const root = document.documentElement;
const connection = openConnection(show, { seated: false });
const menu = menuDialog(connection);
const showAsk = askPanel(connection, menu, { seated: false });
const showControls = controlPanel(connection, menu);
const showHeld = heldList(connection);
let board, latest;

function layOut() {
  root.dataset.layout = innerWidth > innerHeight ? "wide" : "tall";
  const rem = parseFloat(getComputedStyle(root).fontSize);
  const [across, down] = LEAST_ROOM[root.dataset.layout];
  if (innerWidth < across * rem || innerHeight < down * rem) root.dataset.layout = "column";
  if (latest) fillTheScreen(latest);
}

function gameBox(game, command) {
  const { title, symbols, blurb } = GAMES[game];
  const row = html(
    "span",
    { class: "symbols" },
    symbols.map((name) => html("span", { class: name }, icon(name))),
  );
  const click = (event) => isEnabled(event.currentTarget) && connection.reply(command, title);
  return html("button", { type: "button", class: `box ${game}`, click }, row, html("strong", {}, title), blurb);
}

function shelf({ choices }) {
  const nodes = Object.entries(choices).map((choice) => gameBox(...choice));
  return { nodes, update: ({ wait }) => nodes.forEach((node) => enable(node, Boolean(wait))) };
}

// A board may have another shape where there is less room. In one column, it has all the height that it wants.
function showBoard(state) {
  const [{ clientWidth: width, clientHeight }, { layout }] = [part("board"), root.dataset];
  const shape = state.game?.shapeFor?.(state, { layout, width, height: layout === "column" ? width : clientHeight });
  redraw(part("board"), [state.start, state.sides.map((side) => side.name), state.draft.choices, shape], () => {
    board = state.game ? state.game.board(state, shape) : shelf(state.draft);
    return board.nodes;
  });
  board.update(state);
}

// The board has whatever room the rest leaves.
function fillTheScreen(state) {
  fit(part("standings"));
  fit(part("controls"));
  showBoard(state);
  fit(part("card"), { inner: part("face") });
  fit(part("board"));
  fitDialogs();
}

function show(state) {
  latest = state;
  if (state.lan && part("join").hidden) {
    part("join").querySelector("img").src = "qr.svg";
    part("join").hidden = false;
  }
  const parts = [showStatus, showHeld, showStandings, showCard, showAsk, showControls, showCaptions, fillTheScreen];
  for (const showPart of parts) showPart(state);
}

// Browsers allow this only on the host's own machine. Elsewhere the screen sleeps as it is set to.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});

addEventListener("resize", layOut);
const watcher = new ResizeObserver(() => requestAnimationFrame(layOut));
for (const name of ["title", "ask"]) watcher.observe(part(name)); // for larger text, and for a timer that appears
layOut();
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
