// The face of the card: a question and what became of it, or a greeting, a pause or the result.

import { html, part, redraw } from "./elements.js";
import { lineUp } from "./line-up.js";
import { icon } from "./symbols.js";
import { choicesInWords, listed, verdictInWords } from "./wording.js";

const LONG_QUESTION = 110;
const LONG_HEADING = 45;

function picture(name, description) {
  const words = description && html("p", { class: "description" }, description);
  if (!name) return words;
  const image = html("img", {
    src: `picture/${name}`,
    alt: description || "The card's picture",
    error: () => image.replaceWith(words || ""),
  });
  return image;
}

function outcome(state) {
  const verdicts = state.verdicts.map((verdict) =>
    html("li", { class: verdict.verdict }, icon(verdict.verdict), html("span", {}, verdictInWords(state, verdict))),
  );
  const answer =
    state.answer && html("li", { class: "answer" }, html("span", {}, "Answer: ", html("strong", {}, state.answer)));
  return html("ul", { class: "outcome" }, verdicts, answer);
}

// Something may be asked outside any game.
const questionOf = ({ question, wait }) => question ?? (wait?.question && { question: wait.question });

function questionFace(state) {
  const { question, theme, description, choices, hint } = questionOf(state);
  return [
    html("p", { class: "labels" }, state.game?.labels(questionOf(state))),
    theme && html("p", { class: "theme" }, `Theme: ${theme}`),
    picture(state.picture, description),
    html("h2", { class: question.length > LONG_QUESTION ? "question long" : "question" }, question),
    choices?.length > 0 && html("p", { class: "choices" }, choicesInWords(state, choices).join(" · ")),
    hint && html("p", { class: "hint" }, html("strong", {}, "Hint: "), hint),
  ];
}

const poster = (symbol, heading, words) =>
  html("div", { class: "poster" }, icon(symbol), html("h2", { class: heading.length > LONG_HEADING && "long" }, heading), words && html("p", {}, words));

function faceOf(state) {
  if (state.wait?.for === "paused") return ["pause", "Paused", "Say “resume”, or tap Resume."];
  if (state.winners) {
    const own = state.game.result?.(state);
    if (own) return own;
    const alone = state.winners.length === 1 && state.sides.some((side) => side.players.includes(state.winners[0]));
    const heading = state.winners.length ? `${listed(state.winners)} ${alone ? "wins" : "win"}!` : "That's the game";
    return ["crown", heading, "Thank you for playing."];
  }
  if (questionOf(state)) return null;
  if (state.game) return [state.game.emblem, state.game.title, "The first card is on its way."];
  return ["speaking", "Let's play", ""];
}

export function showCard(state) {
  const face = faceOf(state);
  const draft = state.wait?.for !== "paused" && !questionOf(state) && state.draft.game && state.draft;
  const question = face ? {} : questionOf(state);
  part("card").className = state.game?.cardTint(question) ?? (state.winners ? "won" : "");
  const [front, back] = part("face").children.length ? part("face").children : addHalves();
  if (draft) redraw(front, draft, () => lineUp(draft));
  else redraw(front, face ?? [question, state.picture], () => (face ? poster(...face) : questionFace(state)));
  front.classList.toggle("pictured", Boolean(!face && state.picture));
  redraw(
    back,
    [face, state.verdicts, state.answer],
    () => !face && (state.answer || state.verdicts.length > 0) && outcome(state),
  );
}

// Kept apart, so that a verdict does not reload the picture.
function addHalves() {
  part("face").append(html("div", { class: "front" }), html("div", { class: "back" }));
  return part("face").children;
}
