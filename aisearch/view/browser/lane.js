// One run's panes. A race has several lanes.

class Lane {
  constructor(story, words, stepper) {
    Object.assign(this, { story, words, stepper });
    this.head = new Playhead(story);
    this.camera = new Camera(story.tree);
    this.parts = partsOf(this.camera.svg);
    this.world = new WORLDS[story.world.kind](story.world, this);
    this.open = new Table("open", story.columns, words, this);
    this.closed = new Table("closed", story.columns, words, this);
    this.steps = element("ol", { class: "ais-scroller" }, ...story.steps.map((text) => element("li", {}, text)));
    const chart = svgFrom(story.flowchart);
    this.boxes = partsOf(chart);
    this.flowchart = element("div", { class: "ais-scroller ais-flowchart" }, chart);
    this.sentence = element("p", { class: "ais-sentence", "aria-live": "polite" });
    this.markLine = marker("ais-lit");
    this.markFocus = marker("ais-focus");
    this.markPointed = marker("ais-pointed");
    this.markPath = marker("ais-on-path");
    this.build();
    setTimeout(() => [this.open, this.closed].forEach((table) => table.unfold()), 250);
    const rowAt = (event) => {
      const key = event.target.closest("[data-key]")?.dataset.key;
      const test = (row) => `n${row.node}` === key;
      return this.head.find(test) ?? this.head.rows.find(test);
    };
    this.camera.window.addEventListener("pointerover", (event) => this.point(rowAt(event)));
    this.camera.window.addEventListener("pointerleave", () => this.point(null));
    this.camera.window.addEventListener("click", (event) => this.pick(rowAt(event)));
  }

  build() {
    const { story, words, camera } = this;
    const follow = button(words.follow, words.follow, () => {
      camera.following = !camera.following;
      follow.setAttribute("aria-pressed", camera.following);
      if (camera.following) camera.reset();
    });
    follow.setAttribute("aria-pressed", true);
    const lens = [
      button(words.zoom_out, "−", () => camera.zoomBy(0.8)),
      button(words.zoom_in, "+", () => camera.zoomBy(1.25)),
      button(words.fit, words.fit, () => camera.fit()),
      follow,
    ];
    const replay = button(words.solution, words.solution, () => this.playSolution());
    this.moveSlider = element("input", {
      type: "range", "aria-label": words.move, max: story.moves.length - 1,
      oninput: () => this.showMove(+this.moveSlider.value),
    });
    this.player = element("span", { class: "ais-player" }, replay, this.moveSlider);
    this.panes = {};
    const pane = (name, content, ...extras) => this.panes[name] = element(
      "section", { class: `ais-pane ais-pane-${name}`, "aria-label": words[name] },
      element("header", {}, element("b", {}, (name === "problem" && story.problem) || words[name]), ...extras), content);
    const hint = this.paintable ? [element("span", { class: "ais-count" }, words.paint)] : [];
    this.root = element("div", { class: `ais-lane ais-world-${story.world.kind}` },
      element("div", { class: "ais-title" }, element("b", {}, story.title), " ", story.conventions),
      this.sentence,
      element("div", { class: "ais-row ais-pictures" },
        pane("tree", camera.window, ...lens),
        pane("problem", element("div", { class: "ais-window" }, this.world.root), ...hint, this.player)),
      element("div", { class: "ais-row ais-lists" },
        pane("open", this.open.scroller, this.open.count),
        pane("closed", this.closed.scroller, this.closed.count),
        pane("steps", this.steps),
        pane("flowchart", this.flowchart)),
      this.legend = element("div", { class: "ais-legend" }, ...story.legend.map(svgFrom)),
      element("div", { class: "ais-notice" }, story.notice));
  }

  get paintable() {
    return this.stepper.model.get("paintable") && !this.stepper.predicting;
  }

  paint(stroke) {
    this.stepper.model.send(stroke);
  }

  get hasBegun() {
    return this.head.at > 0;
  }

  /** Show the k-th beat of a scene, or with no k, the scene as a whole. */
  show(number, k) {
    clearInterval(this.timer);
    const { head } = this;
    if (number >= head.scenes.length) [number, k] = [head.scenes.length - 1, undefined];
    const scene = head.scenes[number];
    const at = k === undefined ? scene.last : Math.min(head.firstBeat(number) + k, scene.last);
    for (const key of head.seek(at)) setStatus(this.parts.get(key), head.statuses.get(key));
    const beat = head.beats[at];
    const finished = at === head.beats.length - 1;
    this.solved = finished && this.story.moves.length > 0;
    this.next = at === scene.last ? head.scenes[number + 1] : undefined;
    const nextNode = this.stepper.predicting ? head.rows[this.next?.selected]?.node : undefined;
    this.answer = nextNode === undefined ? undefined : [...head.tables.open].find((row) => row.node === nextNode);
    this.asking = Boolean(this.answer);
    this.said = (k !== undefined && beat.text) || scene.summary;
    this.say(this.said);
    if (this.shownBefore) this.open.most = this.closed.most = MOST_ROWS;
    this.shownBefore = true;
    this.open.show(head.tables.open, this.asking);
    this.closed.show(head.tables.closed);
    this.root.classList.toggle("ais-asking", this.asking);
    this.player.hidden = !this.solved;
    this.moveSlider.value = this.moveSlider.max;
    this.current = head.rows[finished ? beat.focus : scene.selected ?? beat.focus];
    if (k !== undefined && beat.line < 4 && !finished) this.current = head.rows[beat.focus];
    const focus = k === undefined ? this.current : head.rows[beat.focus];
    this.markFocus(focus && !this.asking ? this.linesOf(focus) : []);
    this.markLine([this.steps.children[beat.line - 1]]);
    for (const [key, box] of this.boxes) if (key) setStatus(box, key === `step${beat.line}` ? "current" : "plain");
    const ending = finished && this.story.end !== null ? `n${this.story.end}` : `n${focus?.node}`;
    this.camera.look(this.parts.get(ending));
    this.settle();
  }

  settle() {
    const { line } = this.head.beats[this.head.at];
    this.point(null, true);
    this.open.scrollToNews();
    this.closed.scrollToNews();
    keepInView(this.steps, this.steps.children[line - 1]);
    keepInView(this.flowchart, this.boxes.get(`step${line}`));
  }

  say(text, verdict = "", kind = "") {
    this.sentence.replaceChildren(
      element("b", { class: kind }, verdict), verdict && " ", text,
      this.asking ? element("b", { class: "ais-question" }, " ", this.words.question) : "");
  }

  linesOf(row) {
    return [this.open.lines.get(row), this.closed.lines.get(row)];
  }

  /** Mark a node and its path in every pane; with no node, go back to the current one. */
  point(row, afresh = false) {
    row ??= null;
    if (row === this.pointed && !afresh) return;
    this.pointed = row;
    const path = this.head.pathTo(row ?? this.current);
    this.markPointed(row ? [this.parts.get(`n${row.node}`), ...this.linesOf(row)] : []);
    const inEveryPane = (one) => [this.parts.get(`n${one.node}`), this.parts.get(`e${one.node}`), ...this.linesOf(one)];
    this.markPath(row ? path.flatMap(inEveryPane) : []);
    this.world.show(path, this.solved && !row, Boolean(row));
  }

  /** The keyboard's pointer goes down OPEN, and then down CLOSED. */
  pointAlong(direction) {
    const rows = [...this.open.rows, ...this.closed.rows];
    const from = this.pointed ? rows.indexOf(this.pointed) : direction > 0 ? -1 : 0;
    this.point(rows.at((from + direction) % rows.length));
    for (const table of [this.open, this.closed]) keepInView(table.scroller, table.lines.get(this.pointed));
    this.camera.look(this.parts.get(`n${this.pointed?.node}`));
  }

  pick(row) {
    if (!this.asking || !row) return;
    const { answer } = this;
    if (row === answer) {
      this.stepper.move(1);
      return this.say(this.said, this.words.right, "ais-right");
    }
    const { whyNot } = this.next;
    let reason = whyNot[row.id] ?? (row.score && row.score === answer.score && whyNot.tie) ?? "";
    reason = this.head.tables.open.has(row) ? reason || whyNot.other : this.words.not_on_open;
    this.say("", filled(reason ?? this.words.not_that, { node: row.cells[0], value: row.score }), "ais-wrong");
  }

  showMove(move) {
    this.moveSlider.value = move;
    this.say(this.story.moves[move]);
    this.world.play(move);
  }

  playSolution() {
    clearInterval(this.timer);
    let move = 0;
    this.showMove(0);
    this.timer = setInterval(() => {
      if (++move < this.story.moves.length) this.showMove(move);
      else clearInterval(this.timer);
    }, this.stepper.pause / Math.max(1, this.story.moves.length / 20));
  }

  close() {
    clearInterval(this.timer);
    this.camera.watcher.disconnect();
  }
}

/** Unlike scrollIntoView, this never scrolls the notebook. */
function keepInView(scroller, inner) {
  if (!inner?.isConnected || scroller.scrollHeight <= scroller.clientHeight) return;
  const [outer, box] = [scroller.getBoundingClientRect(), inner.getBoundingClientRect()];
  if (box.top < outer.top + 24 || box.bottom > outer.bottom) {
    scroller.scrollTop += box.top + box.height / 2 - outer.top - outer.height / 2;
  }
}
