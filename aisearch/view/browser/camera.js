// Zoom and pan for one SVG in one window.

const LEAST_LEGIBLE_ZOOM = 0.72;
const MOST_PARTS_ALL_SHOWN = 400; // of a larger tree, only those near the window are painted
const PART_REACH = 160;

class Camera {
  constructor(kit) {
    // Each part starts empty, and gets its shapes when it first comes near the window.
    const shapes = kit.contents.map((numbers) => numbers.map((number) => kit.shapes[number]));
    const svg = this.svg = svgFrom(kit.svg);
    this.width = +svg.getAttribute("width");
    this.height = +svg.getAttribute("height");
    this.unfilled = new Map([...svg.children].map((part, i) => [part, shapes[i]]));
    const large = shapes.length > MOST_PARTS_ALL_SHOWN;
    this.spans = large ? [...this.unfilled].map(spanOf) : [];
    if (!large) for (const part of svg.children) this.filled(part);
    this.window = element("div", { class: "ais-window" }, svg);
    this.x = this.y = 0;
    this.zoom = 1;
    this.room = { width: 0, height: 0 };
    this.following = true;
    this.window.addEventListener("pointermove", (event) => {
      if (event.buttons === 1) this.pan(event.movementX, event.movementY);
    });
    this.window.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return; // a plain wheel scrolls the notebook
      event.preventDefault();
      const box = this.window.getBoundingClientRect();
      this.zoomBy(Math.exp(-event.deltaY / 400), event.clientX - box.left, event.clientY - box.top);
    }, { passive: false });
    this.watcher = new ResizeObserver(([{ contentRect }]) => {
      this.room = contentRect;
      if (contentRect.width) this.reset();
    });
    this.watcher.observe(this.window);
  }

  filled(part) {
    if (this.unfilled.has(part)) part.innerHTML = this.unfilled.get(part).join("");
    this.unfilled.delete(part);
    return part;
  }

  get largestZoom() {
    return document.fullscreenElement ? 2.6 : 1.35;
  }

  /** The whole tree if that is legible, and otherwise the part around the current node. */
  reset() {
    this.fit();
    if (this.zoom < LEAST_LEGIBLE_ZOOM) this.zoomBy(Math.max(0.9, this.room.height / 420) / this.zoom);
    this.look(this.subject, true);
  }

  fit() {
    const { width, height } = this.room;
    this.zoom = Math.min(width / this.width, height / this.height, this.largestZoom);
    this.x = (width - this.width * this.zoom) / 2;
    this.y = (height - this.height * this.zoom) / 2;
    this.show();
  }

  zoomBy(factor, x = this.room.width / 2, y = this.room.height / 2) {
    factor = Math.min(6, Math.max(0.005, this.zoom * factor)) / this.zoom;
    this.zoom *= factor;
    this.x = x - (x - this.x) * factor;
    this.y = y - (y - this.y) * factor;
    this.show();
  }

  pan(dx, dy) {
    this.x += dx;
    this.y += dy;
    this.show();
  }

  /** Bring a part into view, with room under it for its children. */
  look(part, insist = false) {
    this.subject = part ?? this.subject;
    if (!part || !this.room.width || !(this.following || insist)) return;
    const { e, f } = part.transform.baseVal[0].matrix;
    const slide = (offset, place, size, room, least, best, most) => {
      const share = (offset + place * this.zoom) / room;
      if (size * this.zoom <= room + 1) return share > 0 && share < 1 ? offset : (room - size * this.zoom) / 2;
      if (!insist && share > least && share < most) return offset;
      return Math.min(0, Math.max(room - size * this.zoom, room * best - place * this.zoom));
    };
    this.x = slide(this.x, e, this.width, this.room.width, 0.22, 0.5, 0.78);
    this.y = slide(this.y, f, this.height, this.room.height, 0.12, 0.4, 0.58);
    this.show();
  }

  show() {
    const { x, y, zoom, room } = this;
    this.svg.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    const [left, top, right, bottom] = [-x, -y, room.width - x, room.height - y].map((edge) => edge / zoom);
    for (const span of this.spans) {
      const near = span.right > left && span.left < right && span.bottom > top && span.top < bottom;
      if (near !== span.near) this.filled(span.part).classList.toggle("ais-far", !(span.near = near));
    }
  }
}

/** Roughly where a part lies, found without laying it out. */
function spanOf([part, shapes]) {
  const numbers = (text) => text.match(/-?[\d.]+/g).map(Number);
  const [x, y] = numbers(part.getAttribute("transform"));
  const points = numbers(shapes[0].match(/^<polyline points="([^"]*)/)?.[1] ?? "0 0");
  const [xs, ys] = [[points[0], points.at(-2)], [points[1], points.at(-1)]];
  return {
    part, near: false,
    left: x + Math.min(...xs) - PART_REACH, right: x + Math.max(...xs) + PART_REACH,
    top: y + Math.min(...ys) - PART_REACH, bottom: y + Math.max(...ys) + PART_REACH,
  };
}
