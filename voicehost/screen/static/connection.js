// The line to the host. It sends taps, hands on each new state, and mends itself.

import { GAMES } from "./games.js";
import { openOutbox } from "./outbox.js";
import { keep, randomName, recall } from "./stored.js";

const DOUBLE_TAP_MS = 450;
const DEAD_LINE_MS = 12000; // the host sends something every five seconds
const UNANSWERED_MS = 3000; // and answers whatever it is sent
const RETRY_MS = [250, 1000, 2000, 3000];
const NOTHING_YET = {
  ...Object.fromEntries(["sides", "verdicts", "latest", "captions", "taken", "offers"].map((name) => [name, []])),
  place: {},
  roses: {},
  draft: { sides: [], choices: {} },
  prompt: null,
};

export function openConnection(show, { seated }) {
  const key = recall("phone") ?? keep("phone", randomName());
  const outbox = openOutbox(seated ? "letter" : "table's letter", send);
  let player = (seated && recall("name")) || "";
  let state = NOTHING_YET;
  let socket, timer;
  let failures = 0;
  let tappedAt = -Infinity;

  function connect() {
    hangUp();
    socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      outbox.lineIsNew();
      send({ do: "hello", key, player, id: outbox.letter()?.id ?? "" });
    };
    socket.onmessage = (message) => receive(JSON.parse(message.data));
    socket.onclose = lost;
    expectWordWithin(DEAD_LINE_MS);
  }

  function expectWordWithin(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(lost, milliseconds);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function update(changes) {
    state = { ...state, notice: "", ...changes, waiting: outbox.letter() };
    show(state);
  }

  function receive(message) {
    failures = 0;
    expectWordWithin(DEAD_LINE_MS);
    if (!("prompt" in message)) return; // a heartbeat
    if (seated && player !== message.wanted) player = keep("name", message.wanted);
    const undelivered = message.closed ? "" : outbox.settle(message);
    const game = GAMES[message.start?.game];
    const deadline = message.seconds_left === null ? null : Date.now() + 1000 * message.seconds_left;
    update({ ...message, game, deadline, notice: message.notice || undelivered, connected: !message.closed });
  }

  function lost() {
    hangUp();
    update({ connected: false });
    timer = setTimeout(connect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    // A refused WebSocket does not say why.
    fetch("icon.svg").then(
      ({ status }) => update({ linkEnded: status === 403 }),
      () => {},
    );
  }

  function send(message) {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    expectWordWithin(UNANSWERED_MS);
    return true;
  }

  // The host can ask something new between the two halves of a double tap, so the prompt alone cannot catch it.
  // The second half may land on a control that has slid under the finger.
  function tap(kind, text) {
    const twice = kind === "control" && performance.now() - tappedAt < DOUBLE_TAP_MS;
    tappedAt = performance.now();
    if (twice) return false;
    if (outbox.letter()?.do === "type") {
      update({ notice: "What you typed is still on its way. Try that again in a moment." });
      return false;
    }
    outbox.post(kind, text, state);
    update({});
    return true;
  }

  function sit(message) {
    tappedAt = performance.now();
    if (!send(message)) update({ notice: "The host cannot be reached. Try that again in a moment." });
  }

  // A woken phone's socket can look open long after it has died.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", lost);
  connect();
  return { sit, tap };
}
