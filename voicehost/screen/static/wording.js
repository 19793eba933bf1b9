// The few words that the pages put to things. What the host says comes from the host.

import { html } from "./elements.js";

export const titled = (words) => words[0].toUpperCase() + words.slice(1);

export const counted = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;

export const listed = (names) =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names[names.length - 1]}` : names[0];

const lettered = (choice, at) => (at < 8 ? `${"ABCDEFGH"[at]}:\u00a0${choice}` : choice);

export const choicesInWords = (state, choices) => choices.map(state.game?.choice ?? lettered);

export function verdictInWords(state, { verdict, overruled, who, heard }) {
  const word = (state.game.verdicts[verdict] ?? "Undecided") + (overruled ? " (overruled)" : "");
  return [html("strong", { class: verdict }, word), ` · ${who}`, heard && `, “${heard}”`];
}
