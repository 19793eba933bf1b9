// The game's name, whether the host is listening and to whom, and any word for this page alone.

import { html, part, redraw } from "./elements.js";
import { icon } from "./symbols.js";

function statusOf({ closed, connected, linkEnded, waiting, wait, listening, you }) {
  if (!connected && linkEnded) return ["away", "This link has ended. Scan the new code"];
  if (closed) return ["away", "The host has closed"];
  if (!connected) return ["away", waiting.length ? "Cut off. I will send it again" : "Lost the host. Trying again"];
  if (wait?.for === "paused") return ["pause", "Paused"];
  if (!listening) return ["speaking", "The host is speaking"];
  if (wait.askers.includes(you)) return ["listening", "Listening to you"];
  return ["listening", wait.who ? `Listening to ${wait.who}` : "Listening"];
}

let noticed;

export function showStatus(state) {
  const game = state.start?.game;
  document.documentElement.dataset.game = game ?? "none";
  redraw(part("title"), game ?? "", () => {
    if (!game) return "voicehost";
    const words = state.game.title.split(" ");
    return [
      html("span", { class: "blue" }, words[0]),
      " ",
      words.slice(1, -1).map((joint) => [html("em", {}, joint), " "]),
      html("span", { class: "pink" }, words[words.length - 1]),
    ];
  });

  const [kind, words] = statusOf(state);
  part("status").className = kind;
  redraw(part("status"), words, () => [icon(kind), words]);

  // A notice stays until the host next takes a step.
  if (state.notice) noticed = state.moment;
  if (state.notice || state.moment !== noticed) part("notice").textContent = state.notice;
}
