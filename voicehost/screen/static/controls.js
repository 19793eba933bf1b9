// The buttons that anybody may press at any time.

import { enable, html, isEnabled, part, redraw } from "./elements.js";
import { icon } from "./symbols.js";
import { verdictWord } from "./wording.js";

const titled = (word) => word[0].toUpperCase() + word.slice(1);
const COMMANDS = { right: "that was right", wrong: "that was wrong" }; // the others are named after theirs

export function controlButton(connection, name, ...content) {
  const click = ({ currentTarget: button }) =>
    isEnabled(button) && connection.tap("control", COMMANDS[button.value] ?? button.value);
  return html("button", { type: "button", class: name, value: name, click }, content, titled(name));
}

export function enableControls(holder, state) {
  for (const button of holder.querySelectorAll("button")) enable(button, state.connected && state.prompt !== null);
}

function latest(state) {
  const verdict = state.latest_verdict;
  if (state.wait?.for === "ruling") return "Right or Wrong gives the ruling.";
  if (!verdict) return "Right and Wrong overrule the host.";
  return [
    "Latest: ",
    html("strong", { class: verdict.verdict }, verdictWord(state, verdict)),
    ` · ${verdict.who}`,
    verdict.heard && `, “${verdict.heard}”`,
  ];
}

export function controlPanel(connection) {
  const note = html("p", { class: "latest" });
  const buttons = ["right", "wrong", "undo", "repeat", "pause"].map((name) => controlButton(connection, name, icon(name)));
  const pause = buttons[buttons.length - 1];
  part("controls").append(note, html("div", { class: "buttons" }, buttons));

  return function showControls(state) {
    pause.value = pause.className = state.wait?.for === "paused" ? "resume" : "pause";
    redraw(pause, pause.value, () => [icon(pause.value), titled(pause.value)]);
    redraw(note, [state.latest_verdict, state.wait?.for === "ruling"], () => latest(state));
    enableControls(part("controls"), state);
  };
}
