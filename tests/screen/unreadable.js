// Lists the text that is clipped, off the page, on top of other text, or broken inside an ordinary word.
() => {
  const [SLACK, LONGEST_WHOLE_WORD] = [2, 11];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const faults = new Set();
  const placed = [];
  const isOutside = (box, frame, alsoDown) =>
    box.left < frame.left - SLACK ||
    box.right > frame.right + SLACK ||
    (alsoDown && (box.top + box.height / 4 < frame.top || box.bottom - box.height / 4 > frame.bottom));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 3;

  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest("svg, noscript, .unseen, select")) continue;
    const scroller = node.parentElement.closest("#captions, dialog");
    for (const word of node.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      if (boxes.length > 1 && word[0].length <= LONGEST_WHOLE_WORD) faults.add(`broken: ${word[0]}`);
      for (const box of boxes) {
        if (isOutside(box, { left: 0, right: innerWidth })) faults.add(`off the page: ${word[0]}`);
        for (let frame = node.parentElement; frame !== root; frame = frame.parentElement) {
          const holds = getComputedStyle(frame).overflow !== "visible" || frame.matches("button, li");
          if (holds && isOutside(box, frame.getBoundingClientRect(), frame !== scroller)) faults.add(`clipped: ${word[0]}`);
          if (frame === scroller) break;
        }
        if (scroller?.id === "captions") continue;
        const under = placed.find((other) => overlap(box, other.box));
        if (under) faults.add(`overlapping: ${word[0]} and ${under.word}`);
        placed.push({ box, word: word[0] });
      }
    }
  }
  if (document.documentElement.scrollWidth > innerWidth + SLACK) faults.add("the page scrolls sideways");
  return [...faults];
}
