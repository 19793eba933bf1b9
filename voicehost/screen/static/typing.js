// The box for an answer. What is in it outlasts a reload, unless it is a secret.

import { enable, html, isEnabled } from "./elements.js";
import { subjectOf } from "./outbox.js";
import { keep, recall } from "./stored.js";

export const LONGEST_TEXT = 200;

export function typingForm(connection, draftName) {
  const label = html("label", { for: "words" });
  const send = html("button", { class: "primary" }, "Send");
  let box = newBox();
  const form = html("form", { hidden: "", submit }, label, box, send);
  let subject, isSecret, wasWaiting;
  let wantsFocus = false;

  function newBox() {
    const input = () => isSecret || keep(draftName, { subject, text: box.value });
    const options = { maxlength: LONGEST_TEXT, autocomplete: "off", spellcheck: "false", enterkeyhint: "send" };
    return html("input", { id: "words", type: "text", ...options, input });
  }

  // A box that is only emptied gives its words back to undo and redo.
  function empty() {
    if (isSecret) form.replaceChild((box = newBox()), form.querySelector("input"));
    box.value = "";
  }

  function submit(event) {
    event.preventDefault();
    if (!isEnabled(send) || !box.value.trim()) return;
    wantsFocus = true;
    connection.tap("type", box.value);
  }

  // A half-typed answer outlasts a repeat or a pause, but not its question.
  function keepUpWith(state) {
    const now = `${state.you} ${subjectOf(state)}`;
    const isAnAside = !state.wait || (["paused", "confirm"].includes(state.wait.for) && !isSecret);
    if (isAnAside || now === subject) return;
    empty();
    [subject, isSecret] = [now, state.wait.for === "secret"];
    const draft = recall(draftName);
    if (draft?.subject === subject && !isSecret) box.value = draft.text;
  }

  function show(state, mine) {
    const waiting = state.waiting?.do === "type" && state.waiting;
    if (wasWaiting && !waiting && (isSecret || state.received === wasWaiting.id)) {
      empty();
      keep(draftName, null);
    }
    wasWaiting = waiting;
    keepUpWith(state);
    form.hidden = !(waiting || (mine && state.wait.typing));
    if (waiting) box.value = waiting.text;
    box.readOnly = Boolean(waiting);
    box.classList.toggle("masked", Boolean(waiting?.isSecret));
    if (waiting) label.textContent = "Waiting for the host to take this. It will count once.";
    else label.textContent = isSecret ? "Type it where nobody can see" : "Type it, or say it aloud";
    enable(send, !waiting);
    if (wantsFocus && !form.hidden && !waiting && state.open) {
      wantsFocus = false;
      box.focus({ preventScroll: true });
    }
  }

  return { form, show };
}
