// What the host said and heard. Lines are only ever added, so a screen reader reads each once.

import { html, part } from "./elements.js";

const VOICES = { host: "Host", heard: "Heard", typed: "Typed", notice: "Phones" };
const LONGEST_PARAGRAPH = 400;
const AT_THE_END_PX = 40;

let newest = 0;
let shownRun;
let following = true;

const log = part("captions");
const follow = () => (following || document.activeElement !== log) && log.scrollTo(0, log.scrollHeight);
log.addEventListener("scroll", () => (following = log.scrollHeight - log.scrollTop - log.clientHeight < AT_THE_END_PX));
new ResizeObserver(follow).observe(log);

// The host's short sentences run on in one paragraph, so that more of them stay in sight.
function add({ voice, text }) {
  const last = log.lastChild;
  const runsOn = voice === "host" && last?.className === "host" && last.textContent.length < LONGEST_PARAGRAPH;
  if (!runsOn) log.append(html("p", { class: voice }, html("b", {}, VOICES[voice]), " ", html("span")));
  log.lastChild.lastChild.append(html("span", {}, `${text} `));
}

export function showCaptions({ captions, run }) {
  if (run !== shownRun) [newest, shownRun] = [0, run];
  const fresh = captions.filter((caption) => caption.number > newest);
  if (!fresh.length) return;
  newest = fresh[fresh.length - 1].number;
  fresh.forEach(add);
  while (log.children.length > captions.length) log.firstChild.remove();
  follow();
}
