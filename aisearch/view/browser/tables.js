// OPEN or CLOSED on screen.

const MOST_ROWS = 700; // more than a drawn tree has; only a grid goes past it
const ROWS_OF_A_LONG_TABLE = 60;

class Table {
  constructor(name, columns, words, lane) {
    Object.assign(this, { name, words, lane });
    this.lines = new Map();
    this.most = ROWS_OF_A_LONG_TABLE; // at first, so that the first picture does not wait for the rest
    this.body = element("tbody");
    this.count = element("span", { class: "ais-count" });
    const titles = name === "closed" ? [words.number, ...columns] : columns;
    const head = element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title)));
    const table = element("table", { "aria-label": words[name] }, element("thead", {}, head), this.body);
    this.scroller = element("div", { class: "ais-scroller" }, table);
    this.markTies = marker("ais-tied");
  }

  line(row) {
    if (!this.lines.has(row)) {
      const cells = this.name === "closed" ? [row.number, ...row.cells] : row.cells;
      this.lines.set(row, element("tr", {
        onpointerenter: () => this.lane.point(row),
        onpointerleave: () => this.lane.point(null),
        onclick: () => this.lane.pick(row),
      }, ...cells.map((cell) => element("td", {}, String(cell)))));
    }
    return this.lines.get(row);
  }

  /** With `shuffled`, OPEN is listed by name, so that its order gives nothing away. */
  show(rows, shuffled) {
    this.shown = [rows, shuffled];
    const byName = (a, b) => a.cells[0].localeCompare(b.cells[0], "en", { numeric: true });
    const inOrder = this.name === "closed" ? (a, b) => a.number - b.number : (a, b) => a.rank - b.rank;
    this.rows = [...rows].sort(shuffled ? byName : inOrder);
    this.count.textContent = shuffled ? `${rows.size} · ${this.words.by_name}` : rows.size;
    if (rows.size > this.most) {
      const some = ROWS_OF_A_LONG_TABLE;
      this.rows = this.name === "closed" ? this.rows.slice(-some) : this.rows.slice(0, some);
      this.count.textContent = filled(this.words.some_rows, { shown: some, count: rows.size });
    }
    // Move only the lines that changed: laying out the whole table is most of a step's cost.
    const lines = this.rows.map((row) => this.line(row));
    const wanted = new Set(lines);
    for (const line of [...this.body.children]) if (!wanted.has(line)) line.remove();
    let next = this.body.firstChild;
    for (const line of lines) {
      if (line === next) next = next.nextSibling;
      else this.body.insertBefore(line, next);
    }
    const score = this.name === "open" && !shuffled && this.rows[0]?.score;
    const tied = score ? this.rows.filter((row) => row.score === score) : [];
    this.markTies(tied.length > 1 ? tied.map((row) => this.line(row)) : []);
    for (const row of tied) this.line(row).firstChild.dataset.tie = this.words.tie;
  }

  unfold() {
    this.most = MOST_ROWS;
    this.show(...this.shown);
    this.scrollToNews();
  }

  scrollToNews() {
    this.scroller.scrollTop = this.name === "closed" ? this.scroller.scrollHeight : 0;
  }
}
