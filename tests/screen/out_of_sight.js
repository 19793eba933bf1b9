// Lists what should be in sight on the table view and is not, as the page stands. It scrolls nothing.
() => {
  const SLACK = 1;
  const MUST_SHOW = "button, input, a, h1, h2, .request, .clock, .choices, .hint, .outcome li, .latest, li, img, #status";
  const faults = [];
  const isWithin = (box, frame) =>
    box.left >= frame.left - SLACK &&
    box.top >= frame.top - SLACK &&
    box.right <= frame.right + SLACK &&
    box.bottom <= frame.bottom + SLACK;

  for (const node of [document.documentElement, ...document.querySelectorAll("body, #card, #face, #board, #standings")])
    if (node.scrollHeight > node.clientHeight + SLACK || node.scrollWidth > node.clientWidth + SLACK || node.scrollTop)
      faults.push(`scrolls: ${node.id || node.tagName}`);

  for (const node of document.querySelectorAll(MUST_SHOW)) {
    if (!node.getClientRects().length || node.closest("dialog")) continue;
    const box = node.getBoundingClientRect();
    const name = node.textContent || node.id || node.alt;
    const frames = [node.closest("#face, #ask"), node.closest("section")].filter((frame) => frame?.getClientRects().length);
    const viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (![viewport, ...frames.map((frame) => frame.getBoundingClientRect())].every((frame) => isWithin(box, frame)))
      faults.push(`cut: ${name}`);
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (node.matches("button, input") && !node.contains(onTop)) faults.push(`covered: ${name}`);
    if (node.matches("button, input") && Math.min(box.width, box.height) < 24) faults.push(`too small to tap: ${name}`);
    if (node.matches("h2, button, .hint") && parseFloat(getComputedStyle(node).fontSize) < 10)
      faults.push(`too small to read: ${name}`);
  }
  for (const picture of document.querySelectorAll("#face img"))
    if (Math.min(picture.width, picture.height) < 120) faults.push("too small to see: the picture");
  for (const oval of document.querySelectorAll(".space .oval ellipse"))
    if (oval.getBoundingClientRect().width < 15) return [...faults, "too small to read: the track"];
  return faults;
}
