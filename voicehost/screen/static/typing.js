// The box for an answer. What is in it outlasts a reload, unless it is a secret.

import { html } from "./elements.js";
import { keep, recall } from "./stored.js";

export const LONGEST_TEXT = 200;

// A half-typed answer outlasts a repeat, a follow-up, a side question or a pause, but not its question.
function subjectOf({ wait, you }) {
  if (!wait || ["paused", "confirm"].includes(wait.for) || (wait.for === "setup" && !wait.typing)) return null;
  return JSON.stringify([wait.for, wait.who, wait.question, wait.is_secret && you]);
}

// The table view has no room for a label, and puts its words in the box.
export function typingForm(connection, { seated }) {
  const draftName = seated ? "draft" : "table's draft";
  const label = html("label", { for: "words", class: !seated && "unseen" });
  let box = newBox();
  const form = html("form", { hidden: "", submit }, label, box, html("button", { class: "primary" }, "Send"));
  let wait, subject;
  let typedFor = null; // an asking: words that were typed before a follow-up are no reply to it
  let isSecret = false;
  let prompt, sentAt; // the box is hidden while the host replies, and then wants its focus back

  function newBox() {
    const options = { maxlength: LONGEST_TEXT, autocomplete: "off", spellcheck: "false", enterkeyhint: "send" };
    const input = () => note(wait.for === "setup" ? null : wait.answer_id);
    return html("input", { id: "words", type: "text", ...options, input });
  }

  function note(asking) {
    typedFor = asking;
    keep(draftName, isSecret ? null : { subject, typedFor, text: box.value });
  }

  // A box that is only emptied gives its words back to undo and redo.
  function empty() {
    if (isSecret) form.replaceChild((box = newBox()), form.querySelector("input"));
    [box.value, typedFor] = ["", null];
  }

  function submit(event) {
    event.preventDefault();
    if (!box.value.trim()) return;
    sentAt = prompt;
    if (!connection.answer(box.value, { subject, ...(typedFor && { asking: typedFor }) })) return;
    empty();
    note(null);
  }

  function keepUpWith(state) {
    const now = subjectOf(state) ?? subject;
    if (now === subject) return;
    empty();
    [subject, isSecret] = [now, false];
    const draft = recall(draftName);
    if (draft?.subject === subject) [box.value, typedFor] = [draft.text, draft.typedFor];
  }

  function show(state, mayType) {
    [wait, prompt] = [state.wait ?? wait, state.prompt];
    keepUpWith(state);
    isSecret = isSecret || Boolean(state.wait?.is_secret);
    const returned = state.returned.find((letter) => subject && letter.subject === subject);
    if (returned && !box.value) {
      box.value = returned.text;
      note(null);
    }
    form.hidden = !mayType;
    label.textContent = isSecret ? "Type it where nobody can see" : "Type it, or say it aloud";
    if (!seated) box.placeholder = label.textContent;
    if (sentAt !== undefined && sentAt !== prompt && mayType) {
      sentAt = undefined;
      box.focus({ preventScroll: true });
    }
  }

  // For a page that is itself changing what is asked, as with a hint.
  const loosen = () => note(null);
  return { form, show, loosen };
}
