// What the host is asking for, with buttons and a box for whoever may reply.

import { enable, html, isEnabled, part, redraw } from "./elements.js";
import { icon } from "./symbols.js";
import { typingForm } from "./typing.js";

const SETTLE_MS = 350; // a finger already on its way was aiming at the buttons that were there before
const TICK_MS = 250;

const askedOf = (wait) => (wait.for === "secret" ? [wait.who] : (wait.players ?? []));

export const mayReply = ({ wait, you }) => Boolean(wait) && (!askedOf(wait).length || askedOf(wait).includes(you));

const repliesOf = (state) => (state.wait.replies ?? []).filter((reply) => !state.game?.hides?.(state, reply));

function headingOf(state) {
  const { wait } = state;
  const request = state.game?.requests?.(state)[wait.for];
  if (request) return `${wait.who}, ${request}`;
  return ["end", "paused"].includes(wait.for) ? "" : wait.asking;
}

// A phone is `seated`. The table view shows what others may say, but cannot say it for them.
export function askPanel(connection, menu, { seated }) {
  const heading = html("p", { class: "request" });
  const clock = html("p", { class: "clock", role: "timer" });
  const replies = html("div", { class: "replies" });
  const typing = typingForm(connection, seated ? "draft" : "table's draft");
  const panel = part("ask");
  panel.tabIndex = -1;
  panel.append(heading, clock, typing.form, replies);
  let state, settling, ticking, settled;

  function button(tint, act, ...content) {
    const click = (event) => isEnabled(event.currentTarget) && act();
    return html("button", { type: "button", class: tint && `tinted ${tint}`, click }, content);
  }

  function drawReply(reply, mine) {
    const tint = state.game?.replyTint?.(state, reply);
    const content = [tint && icon(tint), reply.label];
    if (!mine) return html("span", { class: `hint ${tint ?? ""}` }, content);
    return button(tint, reply.command === "options" ? menu.open : () => connection.tap("reply", reply.command), content);
  }

  const drawSwitch = (player) => button(null, () => connection.sit({ do: "claim", player }), `Switch to ${player}`);

  function enableButtons() {
    const open = state.open && !state.waiting && settled === momentOf(state);
    for (const each of replies.querySelectorAll("button")) enable(each, open);
  }

  function showClock() {
    clearTimeout(ticking);
    const left = state.connected && state.deadline && Math.max(0, Math.ceil((state.deadline - Date.now()) / 1000));
    clock.textContent = typeof left === "number" ? `${left} s left` : "";
    if (left) ticking = setTimeout(showClock, TICK_MS);
  }

  return function showAsk(next) {
    const isNew = !state || momentOf(next) !== momentOf(state);
    state = next;
    const focused = panel.contains(document.activeElement) && document.activeElement;
    const wait = state.closed ? null : state.wait;
    const mine = Boolean(wait) && mayReply(state);
    const offered = wait && (mine || !seated) ? repliesOf(state) : [];
    const phoneless = wait && seated && !mine ? askedOf(wait).filter((player) => !state.taken.includes(player)) : [];
    const words = wait ? headingOf(state) : "";
    redraw(heading, words, () => words);
    redraw(replies, [offered, mine, phoneless, wait?.column], () => [
      offered.map((reply) => drawReply(reply, mine)),
      phoneless.map(drawSwitch),
    ]);
    typing.show(state, mine);
    showClock();
    panel.classList.toggle("mine", mine);
    panel.classList.toggle("idle", !words && !offered.length && typing.form.hidden);
    if (isNew) {
      clearTimeout(settling);
      settled = undefined;
      settling = setTimeout(() => {
        settled = momentOf(state);
        enableButtons();
      }, SETTLE_MS);
    }
    enableButtons();
    const hasLostFocus = focused && (document.activeElement === document.body || !document.activeElement.offsetParent);
    if (hasLostFocus) panel.focus({ preventScroll: true });
  };
}

const momentOf = ({ run, prompt, you }) => `${run} ${prompt} ${you}`;
