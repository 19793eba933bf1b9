// What the host is asking for, with buttons and a box for whoever may reply.

import { enable, html, isEnabled, part, redraw } from "./elements.js";
import { icon } from "./symbols.js";
import { REQUESTS } from "./wording.js";

const SETTLE_MS = 350; // a finger already on its way was aiming at the buttons that were there before
const LONGEST_TEXT = 200;

export function mayReply({ wait, you }) {
  if (!wait) return false;
  const asked = wait.for === "secret" ? [wait.who] : (wait.players ?? []);
  return !asked.length || asked.includes(you);
}

const repliesOf = (state) => (state.wait.replies ?? []).filter((reply) => !state.game?.hides?.(state, reply));

function headingOf(state) {
  const { wait, captions } = state;
  const request = { ...REQUESTS, ...state.game?.requests?.(state) }[wait.for];
  if (request) return `${wait.who}, ${request}`;
  if (["end", "paused"].includes(wait.for)) return "";
  return captions.filter((caption) => caption.voice === "host").pop()?.text ?? "";
}

export function askPanel(connection, { hints }) {
  const heading = html("p", { class: "request" });
  const replies = html("div", { class: "replies" });
  const label = html("label", { for: "words" });
  const box = html("input", {
    id: "words",
    type: "text",
    maxlength: LONGEST_TEXT,
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const send = html("button", { class: "primary" }, "Send");
  const form = html("form", { hidden: "", submit }, label, box, send);
  const panel = part("ask");
  panel.tabIndex = -1;
  panel.append(heading, form, replies);
  let state, draftFor, settling, settledPrompt;

  function submit(event) {
    event.preventDefault();
    if (isEnabled(send) && box.value.trim() && connection.tap("type", box.value)) form.reset();
  }

  function drawReply(reply, mine) {
    const tint = state.game?.replyTint?.(state, reply);
    const content = [tint && icon(tint), reply.label];
    if (!mine) return html("span", { class: `hint ${tint ?? ""}` }, content);
    const click = (event) => isEnabled(event.currentTarget) && connection.tap("reply", reply.command);
    return html("button", { type: "button", class: tint && `tinted ${tint}`, click }, content);
  }

  function enableButtons() {
    const open = state.connected && state.open;
    enable(send, open);
    for (const button of replies.querySelectorAll("button")) enable(button, open && settledPrompt === state.prompt);
  }

  function showForm(wait, mine) {
    form.hidden = !(mine && wait.typing);
    label.textContent = wait?.for === "secret" ? "Type it where nobody can see" : "Type it, or say it aloud";
    // A half-typed answer outlasts a repeat or a pause, but not its question.
    const subject = JSON.stringify([state.you, state.question?.question, wait?.for, wait?.who]);
    if (!wait || ["paused", "confirm"].includes(wait.for) || subject === draftFor) return;
    draftFor = subject;
    form.reset();
  }

  return function showAsk(next) {
    const newPrompt = next.prompt !== state?.prompt;
    state = next;
    const focused = panel.contains(document.activeElement) && document.activeElement;
    const wait = state.closed ? null : state.wait;
    const mine = Boolean(wait) && mayReply(state);
    const offered = wait && (mine || hints) ? repliesOf(state) : [];
    const words = wait ? headingOf(state) : "";
    redraw(heading, words, () => words);
    redraw(replies, [offered, mine, wait?.column], () => offered.map((reply) => drawReply(reply, mine)));
    showForm(wait, mine);
    panel.classList.toggle("mine", mine);
    panel.classList.toggle("idle", !words && !offered.length && form.hidden);
    if (newPrompt) {
      clearTimeout(settling);
      settling = setTimeout(() => {
        settledPrompt = state.prompt;
        enableButtons();
      }, SETTLE_MS);
    }
    enableButtons();
    if (focused && !focused.offsetParent) panel.focus({ preventScroll: true });
  };
}
