// The empty board: a walnut case, a maple field, inlaid points and brass hinges.

import { BAR, FAR_TRAY, POINTS, TRAY } from "./stacks.js";

/** @import {Box, Layout} from "./layout.js" */

const HOME = 6;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Element | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @param {Element} svg
 * @param {Layout} layout
 */
export function drawSurface(svg, layout) {
  const { width, height } = layout;
  svg.setAttribute("width", `${width}`);
  svg.setAttribute("height", `${height}`);
  svg.replaceChildren(
    materials(),
    shape("rect", { width, height, fill: "url(#walnut)" }),
    ...layout.halves.map((half) => shape("rect", { ...half, fill: "url(#maple)" })),
    ...POINTS.map((point) => inlay(layout, point)),
    ...layout.halves.map((half) => meander(layout, half)),
    shape("rect", { width, height, filter: "url(#grain)" }),
    ...layout.halves.map(sunken),
    ...[TRAY, FAR_TRAY].flatMap((tray) => [
      shape("rect", { ...layout.boxes[tray], rx: 3, fill: "#170c06", opacity: 0.62 }),
      sunken(layout.boxes[tray]),
    ]),
    ...hinges(layout),
    ...signposts(layout),
    way(layout),
    ...POINTS.map((point) => number(layout, point)),
  );
}

function materials() {
  /** @type {(id: string, across: boolean, ...colours: string[]) => Element} */
  const gradient = (id, across, ...colours) =>
    shape(
      "linearGradient",
      { id, x2: across ? 1 : 0, y2: across ? 0 : 1 },
      ...colours.map((colour, index) =>
        shape("stop", { offset: index / (colours.length - 1), "stop-color": colour }),
      ),
    );
  return shape(
    "defs",
    {},
    gradient("walnut", true, "#4a2a17", "#5d3820", "#4f2e19", "#603a21", "#482815"),
    gradient("maple", false, "#d2a86d", "#e3c18b", "#e6c793", "#e3c18b", "#d2a86d"),
    gradient("terracotta", true, "#a84b2d", "#a84b2d", "#8a3820"),
    gradient("aegean", true, "#317076", "#317076", "#225358"),
    gradient("brass", true, "#8a6a2a", "#e6c877", "#7a5a20", "#e6c877", "#8a6a2a"),
    shape(
      "filter",
      { id: "grain", x: 0, y: 0, width: 1, height: 1 },
      shape("feTurbulence", { type: "fractalNoise", baseFrequency: "0.22 0.007", numOctaves: 3 }),
      shape("feColorMatrix", { values: "0 0 0 0 .16  0 0 0 0 .08  0 0 0 0 .02  .5 0 0 0 -.17" }),
    ),
  );
}

/**
 * @param {Layout} layout
 * @param {number} point
 */
function inlay(layout, point) {
  const { x, y, width, height } = layout.boxes[point];
  const length = Math.min(height - layout.die * 0.7, height * 0.86);
  const [base, tip] = layout.isUpper(point) ? [y, y + length] : [y + height, y + height - length];
  const gap = width * 0.05;
  return shape("path", {
    d: `M${x + gap} ${base}L${x + width / 2} ${tip}L${x + width - gap} ${base}`,
    fill: point % 2 ? "url(#terracotta)" : "url(#aegean)",
    stroke: "#f6e7c4",
    "stroke-opacity": 0.55,
    "stroke-width": Math.max(0.6, width / 50),
  });
}

/**
 * A Greek key along the middle of one half.
 * @param {Layout} layout
 * @param {Box} half
 */
function meander(layout, half) {
  const turns = 9;
  const step = (half.width * 0.8) / (4 * turns + 1);
  const key = `h${step}v${-3 * step}h${3 * step}v${2 * step}h${-step}v${-step}h${-step}v${2 * step}h${2 * step}`;
  return shape("path", {
    d: `M${half.x + half.width * 0.1} ${layout.middle + 1.5 * step}${key.repeat(turns)}h${step}`,
    fill: "none",
    stroke: "#6b4423",
    "stroke-opacity": 0.3,
    "stroke-width": step * 0.42,
  });
}

/**
 * The shadow that a raised frame throws into a box.
 * @param {Box} box
 */
function sunken(box) {
  const rings = [0, 1, 2, 3].map((inset) =>
    shape("rect", {
      x: box.x + inset,
      y: box.y + inset,
      width: Math.max(box.width - 2 * inset, 0),
      height: Math.max(box.height - 2 * inset, 0),
      opacity: 0.5 / 2 ** inset,
    }),
  );
  return shape("g", { fill: "none", stroke: "#1c0d04", "stroke-width": 1.4 }, ...rings);
}

/** @param {Layout} layout */
function hinges(layout) {
  const bar = layout.boxes[BAR];
  const x = bar.x + bar.width / 2;
  const [width, height] = [bar.width * 0.5, layout.unit * 1.05];
  const fold = shape("path", { d: `M${x} 0V${layout.height}`, stroke: "#1c0d04", opacity: 0.7 });
  const plates = [-0.68, 0.68].map((offset) => {
    const y = layout.middle + offset * bar.height - height / 2;
    return shape("rect", { x: x - width / 2, y, width, height, rx: 2, fill: "url(#brass)" });
  });
  return [fold, ...plates];
}

/**
 * An arrow in each row of numbers, which points the way that the near side travels.
 * @param {Layout} layout
 */
function signposts({ boxes, halves, numberBand, mirror }) {
  const x = boxes[BAR].x + boxes[BAR].width / 2;
  const { y, height } = halves[0];
  const homewards = numberBand * (mirror ? -0.26 : 0.26);
  return [
    [y - numberBand / 2, -homewards],
    [y + height + numberBand / 2, homewards],
  ].map(([level, size]) =>
    shape("path", {
      class: "signpost",
      d: `M${x - 1.7 * size} ${level}h${3.4 * size}m${-size} ${-size}l${size} ${size}l${-size} ${size}`,
    }),
  );
}

/**
 * The whole way, from 24 round to 1.
 * @param {Layout} layout
 */
function way({ boxes, middle, halves, unit, mirror }) {
  const [start, bend] = [23, 14].map((point) => boxes[point].x + unit / 2);
  const radius = Math.max(halves[0].height * 0.13, unit);
  const head = unit * (mirror ? -0.4 : 0.4);
  const curve = `a${unit} ${radius} 0 0 ${Number(mirror)} 0 ${2 * radius}`;
  return shape("path", {
    class: "way",
    "stroke-width": unit * 0.16,
    d: `M${start} ${middle - radius}H${bend}${curve}H${start}m${-head} ${-head}l${head} ${head}l${-head} ${head}`,
  });
}

/**
 * @param {Layout} layout
 * @param {number} point
 */
function number(layout, point) {
  const { x, y, width, height } = layout.boxes[point];
  const offset = layout.numberBand / 2;
  const attributes = {
    x: x + width / 2,
    y: layout.isUpper(point) ? y - offset : y + height + offset,
    "font-size": layout.numberBand * 0.7,
    class: point <= HOME ? "home" : "",
  };
  return shape("text", attributes, `${point}`);
}
