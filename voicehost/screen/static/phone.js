// The phone view: one player's way to answer, choose and overrule.

import { askPanel, mayReply } from "./ask.js";
import { showCaptions } from "./captions.js";
import { showCard } from "./card.js";
import { controlPanel } from "./controls.js";
import { html, part, redraw } from "./elements.js";
import { heldList } from "./held.js";
import { openConnection } from "./connection.js";
import { menuDialog } from "./menu.js";
import { tintOf } from "./pieces.js";
import { showStandings } from "./standings.js";
import { showStatus } from "./status.js";

const BUZZ_MS = 80;

const connection = openConnection(show, { seated: true });
const menu = menuDialog(connection);
const showAsk = askPanel(connection, menu, { seated: true });
const showControls = controlPanel(connection, menu);
const showHeld = heldList(connection);
let wasAsked = false;

function nameButton(state, player) {
  const click = () => connection.sit({ do: "claim", player });
  return html(
    "button",
    { type: "button", click },
    player,
    state.taken.includes(player) && html("small", {}, " on another phone"),
  );
}

function showNames(state) {
  const choosing = !state.you && state.sides.length > 0;
  const changed = part("names").hidden === choosing;
  const focused = document.activeElement !== document.body;
  const mayJoin = state.offers.some((offer) => offer.wording.startsWith("NAME joins"));
  part("names").hidden = !choosing;
  part("card").hidden = choosing && !mayReply(state);
  redraw(part("names"), [state.sides, state.taken, mayJoin], () => [
    html("h2", { tabindex: -1 }, "Who are you?"),
    state.sides.map((side, number) =>
      html(
        "div",
        { class: `side ${state.game ? tintOf(state, number) : "green"}` },
        side.name !== side.players[0] && html("h3", {}, side.name),
        side.players.map((player) => nameButton(state, player)),
      ),
    ),
    mayJoin && html("button", { type: "button", click: menu.open }, "I'm new: join a team"),
  ]);
  redraw(
    part("you"),
    state.you ?? "",
    () =>
      state.you && [
        html("strong", {}, state.you),
        html("button", { type: "button", click: () => connection.sit({ do: "stand-up" }) }, "Change name"),
      ],
  );
  if (changed && state.you && !state.notice) part("notice").textContent = "";
  if (changed && focused) (choosing ? part("names").firstChild : part("ask")).focus({ preventScroll: true });
}

function buzzWhenAsked(state) {
  const asked = Boolean(state.wait?.askers.includes(state.you));
  if (asked && !wasAsked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  wasAsked = asked;
}

function show(state) {
  for (const showPart of [
    showStatus,
    showHeld,
    showNames,
    showCard,
    showAsk,
    showControls,
    showCaptions,
    showStandings,
    buzzWhenAsked,
  ])
    showPart(state);
}
