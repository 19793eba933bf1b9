// The line to the host. It sends taps, hands on each new state, and mends itself.

import { isSecondHalf } from "./double-tap.js";
import { GAMES } from "./games.js";
import { openOutbox } from "./outbox.js";
import { keep, randomName, recall } from "./stored.js";

const PROMPTLY_MS = 600; // what is taken sooner than this is never shown as waiting
const DEAD_LINE_MS = 12000; // the host sends something every five seconds
const UNANSWERED_MS = 3000; // and answers whatever it is sent
const RETRY_MS = [250, 1000, 2000, 3000];
const LISTS = ["sides", "verdicts", "latest", "captions", "taken", "switches", "offers", "controls"];
const NOTHING_YET = {
  ...Object.fromEntries(LISTS.map((name) => [name, []])),
  place: {},
  roses: {},
  draft: { sides: [], choices: {} },
  moment: "",
};

export function openConnection(show, { seated }) {
  const key = recall("phone") ?? keep("phone", randomName());
  const shelf = seated ? "letters" : "table's letters";
  const stored = (recall(shelf) ?? []).map((letter) => ({ ...letter, at: 0 })); // shown as held from the start
  const outbox = openOutbox(stored, (letters) => keep(shelf, letters), send);
  let player = (seated && recall("name")) || "";
  let state = NOTHING_YET;
  let socket, timer;
  let failures = 0;
  let isAnswerDue = false;
  let returnedWords;

  function connect() {
    hangUp();
    socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      outbox.lineIsNew();
      send({ do: "hello", key, player, table: !seated });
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
    const waiting = outbox.waiting();
    const held = waiting.filter((letter) => !state.connected || Math.abs(Date.now() - letter.at) >= PROMPTLY_MS);
    state = { ...state, notice: "", returned: [], hasJustSent: false, ...changes, waiting, held };
    if (state.connected) outbox.deliver(state.moment);
    show(state);
  }

  function receive(message) {
    failures = 0;
    const isAHeartbeat = !("prompt" in message); // which does not show that the host can hear this page
    isAnswerDue = isAnswerDue && isAHeartbeat;
    if (!isAnswerDue) expectWordWithin(DEAD_LINE_MS);
    if (isAHeartbeat) return;
    if (seated && player !== message.wanted) player = keep("name", message.wanted);
    const settled = outbox.settle(message.fates);
    const notice = [message.notice, ...settled.map((each) => each.report)].filter(Boolean).join(" ");
    const returned = settled.filter((each) => each.fate !== "counted").map((each) => each.letter);
    if (settled.length) returnedWords = returned[0]?.text;
    const game = GAMES[message.start?.game];
    const deadline = message.seconds_left === null ? null : Date.now() + 1000 * message.seconds_left;
    update({ ...message, game, deadline, notice, returned, connected: !message.closed });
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
    isAnswerDue = true;
    expectWordWithin(UNANSWERED_MS);
    return true;
  }

  function post(kind, text, details) {
    const { moment, wait } = state;
    outbox.post({ id: randomName(), do: kind, text, label: text, asking: wait?.id ?? "", moment, at: Date.now(), ...details });
    update({ hasJustSent: true });
    setTimeout(() => update({}), PROMPTLY_MS + 1);
    return true;
  }

  const reply = (command, label) => post("tap", command, { label });
  const control = (command, label) => isSecondHalf() || reply(command, label);
  const request = (words) => post("request", words);

  // Words that did not count are put back in the box, where the second half would find them.
  function answer(words, details) {
    if (isSecondHalf() && words === returnedWords) return false;
    const { answer_id: asking, is_secret: isSecret } = state.wait;
    return post("type", words, { asking, isSecret, label: isSecret ? "" : words, ...details });
  }

  function withdraw(id) {
    const returned = outbox.waiting().filter((letter) => letter.id === id);
    outbox.withdraw(id);
    update({ returned });
  }

  function sit(message) {
    if (!send(message)) update({ notice: "The host cannot be reached. Try that again in a moment." });
  }

  // A woken phone's socket can look open long after it has died.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", lost);
  connect();
  return { sit, answer, reply, control, request, withdraw };
}
