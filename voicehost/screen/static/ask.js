// What the host is asking for, with buttons and a box for whoever may reply.

import { dialogFor } from "./dialog.js";
import { enable, html, isEnabled, part, redraw } from "./elements.js";
import { settling } from "./settling.js";
import { icon } from "./symbols.js";
import { typingForm } from "./typing.js";
import { choicesInWords } from "./wording.js";

const TICK_MS = 250;
const MOST_BUTTONS = 8; // in a row. The rest are a tap away.
const MOST_LETTERS = 100; // on the buttons for replies

export const mayReply = ({ wait, you }) => Boolean(wait) && (!wait.askers.length || wait.askers.includes(you));

const repliesOf = (state) => (state.wait.replies ?? []).filter((reply) => !state.game?.hides?.(state, reply));

function headingOf(state) {
  const { wait } = state;
  const request = state.game?.requests?.(state)[wait.for];
  if (request) return `${wait.who}, ${request}`;
  if (wait.question && wait.words.startsWith(wait.question)) return wait.who ? `${wait.who}, your answer` : "";
  return ["end", "paused"].includes(wait.for) ? "" : wait.words;
}

// How many of a row's buttons are shown before the one that opens the whole list.
function roomFor(entries, mostLetters) {
  let letters = 0;
  const fitting = entries.slice(0, MOST_BUTTONS).filter((entry) => (letters += entry.label.length) <= mostLetters);
  return entries.length - fitting.length > 1 ? Math.min(fitting.length, MOST_BUTTONS - 1) : entries.length;
}

// A phone is `seated`. The table view replies for whoever is asked, but takes no secret.
export function askPanel(connection, menu, { seated }) {
  const heading = html("p", { class: "request" });
  const clock = html("p", { class: "clock", role: "timer" });
  const [choices, replies, everything] = ["picks", "replies", "everything"].map((name) => html("div", { class: name }));
  const wholeList = dialogFor("All the choices", everything);
  const typing = typingForm(connection, { seated });
  const panel = part("ask");
  panel.tabIndex = -1;
  panel.append(html("div", { class: "heading" }, heading, clock), choices, typing.form, replies);
  const turn = settling(enableButtons);
  let state, ticking;

  function button({ label, tint, act }) {
    function click(event) {
      if (!isEnabled(event.currentTarget)) return;
      wholeList.close();
      act();
    }
    return html("button", { type: "button", class: tint && `tinted ${tint}`, click }, tint && icon(tint), label);
  }

  function drawRow(entries, mostLetters = Infinity) {
    const shown = roomFor(entries, mostLetters);
    function act() {
      everything.replaceChildren(...entries.map(button));
      wholeList.open();
    }
    const more = shown < entries.length && button({ label: `${entries.length - shown} more…`, act });
    return [entries.slice(0, shown).map(button), more];
  }

  function asReply(reply) {
    function act() {
      typing.loosen();
      connection.reply(reply.command, reply.label);
    }
    const tint = state.game?.replyTint?.(state, reply);
    return { label: reply.label, tint, act: reply.command === "options" ? menu.open : act };
  }

  const asChoice = (label, at) => ({ label, act: () => connection.answer(state.wait.choices[at]) });
  const asSwitch = (player) => ({ label: `Switch to ${player}`, act: () => connection.sit({ do: "claim", player }) });

  function enableButtons() {
    for (const each of panel.querySelectorAll(".picks button, .replies button")) enable(each, turn.isSettled());
  }

  function showClock() {
    clearTimeout(ticking);
    const left = state.connected && state.deadline && Math.max(0, Math.ceil((state.deadline - Date.now()) / 1000));
    clock.textContent = typeof left === "number" ? `${left} s left` : "";
    if (left) ticking = setTimeout(showClock, TICK_MS);
  }

  function beginTurn(mine) {
    wholeList.close();
    if (mine && panel.getBoundingClientRect().top < 0) panel.scrollIntoView(); // as after a tap far down the page
  }

  return function showAsk(next) {
    state = next;
    const focused = panel.contains(document.activeElement) && document.activeElement;
    const wait = state.closed ? null : state.wait;
    const mine = Boolean(wait) && (!seated || mayReply(state));
    const mayType = Boolean(mine && wait.typing) && (mayReply(state) || !wait.is_secret);
    const offered = mine ? repliesOf(state) : [];
    const options = mayType ? choicesInWords(state, wait.choices) : [];
    const switches = wait ? state.switches : [];
    const words = wait ? headingOf(state) : "";
    redraw(heading, words, () => words);
    redraw(choices, options, () => drawRow(options.map(asChoice)));
    redraw(replies, [offered, switches, wait?.column], () =>
      drawRow([...offered.map(asReply), ...switches.map(asSwitch)], MOST_LETTERS),
    );
    typing.show(state, mayType);
    showClock();
    part("face").classList.toggle("picking", options.length > 0);
    panel.classList.toggle("mine", mine);
    panel.classList.toggle("idle", !words && !offered.length && !mayType);
    if (turn.follow(state)) beginTurn(mine);
    enableButtons();
    const hasLostFocus = focused && (document.activeElement === document.body || !document.activeElement.offsetParent);
    if (hasLostFocus) panel.focus({ preventScroll: true });
  };
}
