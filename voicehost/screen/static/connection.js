// The line to the host. It sends taps, hands on each new state, and mends itself.

import { GAMES } from "./games.js";

const DOUBLE_TAP_MS = 450;
const DEAD_LINE_MS = 40000;
const RETRY_MS = [250, 1000, 2000, 5000];
const NOTHING_YET = { sides: [], place: {}, roses: {}, verdicts: [], captions: [], taken: [], prompt: null };

// Storage throws where a browser blocks cookies. The page then works until it is reloaded.
function stored(storage, name, value) {
  try {
    if (value !== undefined) window[storage].setItem(name, value);
    return window[storage].getItem(name) ?? "";
  } catch {
    return value ?? "";
  }
}

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function openConnection(show, { seated }) {
  const key = stored("localStorage", "key") || stored("localStorage", "key", newKey());
  let player = seated ? stored("sessionStorage", "player") : "";
  let state = NOTHING_YET;
  let socket, timer;
  let failures = 0;
  let tappedAt = -Infinity;

  function connect() {
    hangUp();
    socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => send({ do: "hello", key, player });
    socket.onmessage = (message) => receive(JSON.parse(message.data));
    socket.onclose = lost;
    timer = setTimeout(lost, DEAD_LINE_MS);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function receive(message) {
    failures = 0;
    clearTimeout(timer);
    timer = setTimeout(lost, DEAD_LINE_MS);
    if (!("prompt" in message)) return; // a heartbeat
    if (seated) player = stored("sessionStorage", "player", message.you ?? "");
    state = { ...message, game: GAMES[message.start?.game], connected: !message.closed };
    show(state);
  }

  function lost() {
    hangUp();
    state = { ...state, connected: false, notice: "" };
    show(state);
    if (!state.closed) timer = setTimeout(connect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  }

  function send(message) {
    const open = socket.readyState === WebSocket.OPEN;
    if (open) socket.send(JSON.stringify(message));
    return open;
  }

  // The host can ask something new between the two halves of a double tap, so the prompt alone cannot catch it.
  // The second half may land on a control that has slid under the finger.
  function tap(kind, text) {
    const twice = kind === "control" && performance.now() - tappedAt < DOUBLE_TAP_MS;
    tappedAt = performance.now();
    return !twice && send({ do: kind, text, prompt: state.prompt });
  }

  // A woken phone's socket can look open long after it has died.
  document.addEventListener("visibilitychange", () => document.hidden || state.closed || connect());
  connect();
  return { send, tap };
}
