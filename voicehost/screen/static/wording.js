// The few words that the pages put to things. What the host says comes from the host.

export const REQUESTS = { answer: "your answer", ruling: "does that count?" };

export const counted = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;

export const listed = (names) =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names[names.length - 1]}` : names[0];

export function verdictWord(state, verdict) {
  return state.game.verdicts[verdict.verdict] + (verdict.overruled ? " (overruled)" : "");
}
