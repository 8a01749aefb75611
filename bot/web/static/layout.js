// Where everything on the board is, in pixels, for the room that there is.

import { BAR, FAR_BAR, FAR_TRAY, POINTS, TRAY } from "./stacks.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const BAR_WIDTH = 0.9; // in points' widths, like the next two
const TRAY_WIDTH = 1.25;
const SHORTEST_FIELD = 10.4;

export class Layout {
  /** @type {Box[]} By place. */
  boxes = [];

  /**
   * @param {number} width The room, not all of which may be used.
   * @param {number} height
   * @param {boolean} farHomeOpposite Whether the far side's home is across from the near side's.
   * @param {boolean} mirror Whether the near side's home is on the left.
   */
  constructor(width, height, farHomeOpposite, mirror) {
    this.mirror = mirror;
    // On a narrow screen the trays lie above and below, which leaves all the width to the points.
    this.upright = height > width * 0.88;
    const rim = Math.max(4, Math.min(width, height) / (this.upright ? 90 : 50));
    const rightTray = this.upright ? 0 : TRAY_WIDTH;
    const leftTray = farHomeOpposite ? 0 : rightTray;
    const across = 12 + BAR_WIDTH + leftTray + rightTray;
    const widest = (width - 2 * rim) / across;
    this.numberBand = Math.max(15, Math.min(widest, height / 12) * 0.46);
    const strip = this.upright ? widest * 0.8 + rim : 0;
    const margin = this.numberBand + strip;

    /** The width of a point. */
    this.unit = Math.min(widest, (height - 2 * margin) / (SHORTEST_FIELD - 1.4));
    const fieldHeight = Math.min(height - 2 * margin, this.unit * (this.upright ? 22 : 12.4));
    this.width = across * this.unit + 2 * rim;
    this.height = fieldHeight + 2 * margin;
    this.checker = Math.min(this.unit * 0.98, fieldHeight / SHORTEST_FIELD);
    this.die = Math.min(this.unit * 1.22, fieldHeight / 9.5);
    this.middle = this.height / 2;

    const half = 6 * this.unit;
    const outer = rim + leftTray * this.unit;
    const home = outer + half + BAR_WIDTH * this.unit;
    const depth = fieldHeight / 2;
    /** The half without the near side's home, and the half with it. */
    this.halves = [outer, home].map((x) => this.#box(x, margin, half, fieldHeight));
    for (const point of POINTS) {
      const column = point > 12 ? point - 13 : 12 - point;
      const x = (column < 6 ? outer : home) + (column % 6) * this.unit;
      this.boxes[point] = this.#box(x, point > 12 ? margin : this.middle, this.unit, depth);
    }
    // A checker waits on the bar beside the quarter where it will enter.
    this.boxes[BAR] = this.#box(outer + half, margin, BAR_WIDTH * this.unit, depth);
    this.boxes[FAR_BAR] = this.#box(outer + half, this.middle, BAR_WIDTH * this.unit, depth);
    if (this.upright) {
      const thickness = strip - rim;
      this.boxes[TRAY] = this.#box(home, this.height - strip, half, thickness);
      this.boxes[FAR_TRAY] = this.#box(farHomeOpposite ? home : outer, rim, half, thickness);
    } else {
      const thickness = TRAY_WIDTH * this.unit - rim;
      const right = home + half + rim;
      const length = depth - rim;
      this.boxes[TRAY] = this.#box(right, this.middle + rim, thickness, length);
      this.boxes[FAR_TRAY] = this.#box(farHomeOpposite ? right : rim, margin, thickness, length);
    }
  }

  /** How a checker is squeezed to stand on edge in a tray, as a CSS `scale`. */
  get onEdge() {
    const { width, height } = this.boxes[TRAY];
    const [across, down] = this.upright ? [width / 16.5, height - 4] : [width - 4, height / 16.5];
    return `${across / this.checker} ${down / this.checker}`;
  }

  /** @param {number} place */
  isUpper(place) {
    return this.boxes[place].y + this.boxes[place].height / 2 < this.middle;
  }

  /**
   * The centre of one checker. A stack that is too tall for its point closes up.
   * @param {number} place
   * @param {number} index From the bottom of the stack.
   * @param {number} size Of the stack.
   * @param {boolean} pinned Whether the bottom one is, and so must stay in full view.
   */
  spot(place, index, size, pinned) {
    const box = this.boxes[place];
    const x = box.x + box.width / 2;
    const inwards = this.isUpper(place) ? 1 : -1;
    const edge = this.isUpper(place) ? box.y : box.y + box.height;
    if (place === TRAY || place === FAR_TRAY) {
      const along = (index + 0.7) / 15.4;
      if (!this.upright) return { x, y: edge + inwards * along * box.height };
      const fromLeft = x < this.width / 2 ? along : 1 - along;
      return { x: box.x + fromLeft * box.width, y: box.y + box.height / 2 };
    }
    const room = box.height - this.die * 0.55 - this.checker;
    const clear = pinned && size > 2 ? 1 : 0;
    const spacing = Math.min(this.checker, (room - clear * this.checker) / (size - 1 - clear || 1));
    const depth = index < 1 ? 0 : clear * this.checker + (index - clear) * spacing;
    if (place === BAR || place === FAR_BAR) {
      return { x, y: this.middle - inwards * (this.checker * 0.9 + depth) };
    }
    return { x, y: edge + inwards * (this.checker / 2 + depth) };
  }

  /**
   * The place under a pixel. The frame belongs to the nearest, and beyond it there is none.
   * @param {{x: number, y: number}} pixel
   */
  placeAt({ x, y }) {
    if (x < 0 || y < 0 || x > this.width || y > this.height) return null;
    const distances = this.boxes.map((box) =>
      Math.hypot(
        Math.max(box.x - x, 0, x - box.x - box.width),
        Math.max(box.y - y, 0, y - box.y - box.height),
      ),
    );
    return distances.indexOf(Math.min(...distances));
  }

  /** @type {(x: number, y: number, width: number, height: number) => Box} */
  #box(x, y, width, height) {
    return { x: this.mirror ? this.width - x - width : x, y, width, height };
  }
}
