// The game's name, whether the host is listening and to whom, and any word for this page alone.

import { html, part, redraw } from "./elements.js";
import { icon } from "./symbols.js";

const READING_MS = 6000;

function statusOf({ closed, connected, linkEnded, waiting, wait, listening, you }) {
  if (!connected && linkEnded) return ["away", "This link has ended. Scan the new code"];
  if (closed) return ["away", "The host has closed"];
  if (!connected) return ["away", waiting.length ? "Cut off. I will send it again" : "Lost the host. Trying again"];
  if (wait?.for === "paused") return ["pause", "Paused"];
  if (!listening) return ["speaking", "The host is speaking"];
  if (wait.askers.includes(you)) return ["listening", "Listening to you"];
  return ["listening", wait.who ? `Listening to ${wait.who}` : "Listening"];
}

let noticed = { at: 0 };

// A notice stays until this page sends something else, or until the game moves on once there has been time to read it.
function showNotice({ notice, moment, hasJustSent }) {
  const [stage] = moment.split("/");
  const isOld = stage !== noticed.stage && Date.now() - noticed.at > READING_MS;
  if (notice) noticed = { stage, at: Date.now() };
  if (notice || isOld || hasJustSent) part("notice").textContent = notice;
}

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

  showNotice(state);
}
