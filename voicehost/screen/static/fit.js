// Brings all of a part of the page into sight: first by any tighter layout that its styles have for `.cramped`, and
// then by making it smaller. They measure it in `em`, from `--fit`.

const STEP = 0.94;

const overflows = (node) => node.scrollHeight > node.clientHeight + 1;

// Past its `smallest`, it or its `inner` part scrolls within itself.
export function fit(node, { inner = node, smallest = 0.55 } = {}) {
  const isTooFull = () => [node, inner].some(overflows);
  let scale = 1;
  node.style.setProperty("--fit", scale);
  node.classList.remove("cramped");
  node.classList.toggle("cramped", isTooFull());
  while (scale * STEP >= smallest && isTooFull()) node.style.setProperty("--fit", (scale *= STEP));
}
