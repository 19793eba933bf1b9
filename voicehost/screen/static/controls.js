// The buttons that anybody may press at any time.

import { enable, html, isEnabled, part, redraw } from "./elements.js";
import { settling } from "./settling.js";
import { icon } from "./symbols.js";
import { titled, verdictInWords } from "./wording.js";

const COMMANDS = { right: "that was right", wrong: "that was wrong" }; // the others are named after theirs
const commandOf = (button) => COMMANDS[button.value] ?? button.value;

function latest(state) {
  if (!state.latest.length) return "Right and Wrong overrule the host.";
  const answer = state.latest_answer && [". Answer: ", html("strong", { class: "answer" }, state.latest_answer)];
  return ["Latest: ", state.latest.map((verdict, at) => [at && "; ", verdictInWords(state, verdict)]), answer];
}

export function controlPanel(connection, menu) {
  function click({ currentTarget: button }) {
    if (button.value === "more") menu.open();
    else if (isEnabled(button)) connection.control(commandOf(button), titled(button.value));
  }

  const note = html("p", { class: "latest" });
  const [pause, more] = ["pause", "more"].map(draw);
  const buttons = [...["right", "wrong", "undo", "repeat"].map(draw), pause];
  const turn = settling(enableButtons);
  let state;
  part("controls").append(note, html("div", { class: "buttons" }, buttons, more));

  function draw(name) {
    return html("button", { type: "button", class: name, value: name, click }, icon(name), titled(name));
  }

  // Where Right and Wrong would give a ruling, they are new buttons.
  function enableButtons() {
    const isTooSoon = !turn.isSettled() && state.latest.some((verdict) => verdict.verdict === "open");
    for (const button of buttons) {
      const isLive = state.connected && state.controls.includes(commandOf(button));
      enable(button, isLive && !(isTooSoon && button.value in COMMANDS));
    }
  }

  return function showControls(next) {
    state = next;
    turn.follow(state);
    pause.value = pause.className = state.wait?.for === "paused" ? "resume" : "pause";
    redraw(pause, pause.value, () => [icon(pause.value), titled(pause.value)]);
    redraw(note, [state.latest, state.latest_answer], () => latest(state));
    enableButtons();
    menu.show(state);
  };
}
