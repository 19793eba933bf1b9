// Each colour and category has a shape as well. All are drawn in a square of 24.

import { svg } from "./elements.js";

const STAR = "M12 1l3.2 7.1 7.8.8-5.8 5.2 1.6 7.6L12 17.8l-6.8 3.9 1.6-7.6L1 8.9l7.8-.8z";
const SOLID = {
  blue: "M12 2a10 10 0 100 20 10 10 0 000-20z",
  green: "M12 2l11 19H1z",
  pink: "M12 0l11 12-11 12L1 12z",
  orange: "M3 3h18v18H3z",
  love: "M12 22C5 16.5 1.5 12.8 1.5 8.4A5.6 5.6 0 0112 5.7a5.6 5.6 0 0110.5 2.7c0 4.4-3.5 8.1-10.5 13.6z",
  home: "M12 2l11.5 10.5H20V22h-5.5v-7h-5v7H4v-9.5H.5z",
  "past-and-future":
    "M4 1.5h16V4h-1.5c0 4-2.5 6-4.7 8 2.2 2 4.7 4 4.7 8H20v2.5H4V20h1.5c0-4 2.5-6 4.7-8C8 10 5.5 8 5.5 4H4zM8 4q0 1.5.8 3h6.4q.8-1.5.8-3z",
  "money-and-work":
    "M8 2.5h8l1 1V7h4.5L23 8.5V13h-9v-1.5h-4V13H1V8.5L2.5 7H7V3.5zM9.2 4.7V7h5.6V4.7zM1 14.5h9v2h4v-2h9V20l-1.5 1.5h-19L1 20z",
  joker: STAR,
  rose: "M12 .5l2.5 2.7L12 5.5 9.5 3.2zM6 2.5q4.5 2 7 6 1.3 2.5.5 5.3C8 14.5 6 11 6 8zM18 2.5V8q0 3.8-3.2 5.3.5-3.5-1.9-6.8 2-2.6 5.1-4zM11.2 14.8h1.6v4.4q2-3.7 7.2-3.4-1 5-7.2 5.2v3h-1.6v-2.3Q5.5 21.5 4.5 17q4.7-.3 6.7 3z",
  crown: "M1.5 6l5.5 5 5-8 5 8 5.5-5-2 12h-17zM3.5 19.5h17V22h-17z",
  pause: "M5 3h5v18H5zM14 3h5v18h-5z",
  resume: "M6 2.5L21 12 6 21.5z",
};
const OUTLINED = {
  right: "M3.5 13l5.5 5.5L20.5 6",
  wrong: "M5 5l14 14M19 5L5 19",
  undo: "M8.5 4l-5 5 5 5M4 9h11a5.5 5.5 0 010 11h-5",
  repeat: "M20 3v6h-6M19.5 9A8 8 0 1020 14",
  listening: "M12 2.5a3 3 0 013 3v5a3 3 0 01-6 0v-5a3 3 0 013-3zM5 11a7 7 0 0014 0M12 18v3.5",
  speaking: "M3 9.5h3.5L11 5v14l-4.5-4.5H3zM15.5 9a4.5 4.5 0 010 6M19 5.5a9.5 9.5 0 010 13",
  open: "M8 8a4 4 0 117 2.7c-1.4 1.3-3 2-3 4.3M12 19.5v.1",
  more: "M4 6h16M4 12h16M4 18h16",
  away: "M12 4v10M12 19.5v.1",
};

const shape = (name) =>
  name in SOLID
    ? svg("path", { class: "solid", d: SOLID[name] })
    : svg("path", { class: "outlined", d: OUTLINED[name] });

export const icon = (name) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape(name));

// The same shape inside a drawing, centred on (x, y).
export const symbol = (name, x, y, size, kind = "symbol") =>
  svg("g", { class: kind, transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})` }, shape(name));
