// The one thing that this page has sent and the host has yet to take. It is kept, and sent again, until the host has.

import { keep, randomName, recall } from "./stored.js";

// A nudge, a repeat or a restart of the host renumbers the prompt, but leaves this the same.
export const subjectOf = ({ question, wait }) =>
  JSON.stringify([question?.question, wait?.for, wait?.who, ["setup", "confirm"].includes(wait?.for) && wait.asking]);

function isStillWanted(letter, state) {
  if (letter.do === "control") return letter.run === state.run && letter.prompt === state.prompt;
  if (letter.do === "request") return letter.question === (state.question?.question ?? "");
  const isAnInterval = state.wait.for === "paused" || (state.wait.for === "setup" && state.run !== letter.run);
  return isAnInterval || letter.subject === subjectOf(state);
}

export function openOutbox(name, send) {
  let letter = recall(name);
  let sentAt; // the prompt for which it went down this line

  function hold(next) {
    letter = next;
    keep(name, letter?.isSecret ? null : letter);
    sentAt = undefined;
  }

  function post(kind, text, state) {
    const { run, prompt, question, wait } = state;
    const isSecret = kind === "type" && wait?.for === "secret";
    const about = { subject: subjectOf(state), question: question?.question ?? "" };
    hold({ id: randomName(), do: kind, text, run, prompt, isSecret, ...about });
    if (state.connected) settle(state);
  }

  // Gives what the player must be told, if the letter can no longer be delivered.
  function settle(state) {
    if (!letter) return "";
    if ([state.received, state.refused].includes(letter.id)) {
      hold(null);
      return "";
    }
    const isControl = letter.do === "control";
    if (sentAt === state.prompt || (isControl ? sentAt !== undefined : !state.open || !state.listening)) return "";
    if (!isStillWanted(letter, state)) {
      const what = letter.isSecret ? "your secret" : `“${letter.text}”`;
      hold(null);
      return `The game had moved on, so ${what} did not count.`;
    }
    const isDue = ["control", "request"].includes(letter.do) || letter.subject === subjectOf(state);
    if (isDue && send({ id: letter.id, do: letter.do, text: letter.text, prompt: state.prompt })) sentAt = state.prompt;
    return "";
  }

  return { post, settle, lineIsNew: () => (sentAt = undefined), letter: () => letter };
}
