// The host can ask something new between the two halves of a double tap, and a button can slide under the finger.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 40;

let earlier = { at: -Infinity, x: 0, y: 0 };
let isSecond = false;

function note({ clientX: x, clientY: y }) {
  const at = performance.now();
  isSecond = at - earlier.at < DOUBLE_TAP_MS && Math.hypot(x - earlier.x, y - earlier.y) < FINGER_PX;
  earlier = { at, x, y };
}

document.addEventListener("click", note, { capture: true });

// Of the click that is being handled.
export const isSecondHalf = () => isSecond;
