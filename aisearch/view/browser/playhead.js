// Plays a story's changes forwards and backwards. It knows nothing about searching.

class Playhead {
  constructor(story) {
    this.rows = story.rows.map(([cells, node, rank, number, score, parent], id) => (
      { id, cells, node, rank, number, score, parent }));
    this.beats = story.beats.map(([text, line, focus, changes]) => ({ text, line, focus, changes }));
    this.scenes = story.scenes.map(([summary, last, selected, reasons]) => (
      { summary, last, selected, whyNot: story.reasons[reasons] }));
    this.statuses = new Map();
    this.tables = { open: new Set(), closed: new Set() };
    this.at = -1;
  }

  /** Go to a beat, and return the keys whose status may have changed. */
  seek(target) {
    const touched = new Set();
    const apply = (changes) => {
      for (const key in changes) {
        if (key[0] === "r") {
          const row = this.rows[key.slice(1)];
          this.tables[this.statuses.get(key)]?.delete(row);
          this.tables[changes[key]]?.add(row);
        } else touched.add(key);
        this.statuses.set(key, changes[key]);
      }
    };
    while (this.at < target) {
      const beat = this.beats[++this.at];
      beat.undo ??= Object.fromEntries(
        Object.keys(beat.changes).map((key) => [key, this.statuses.get(key) ?? ""]));
      apply(beat.changes);
    }
    while (this.at > target) apply(this.beats[this.at--].undo);
    return touched;
  }

  firstBeat(scene) {
    return scene ? this.scenes[scene - 1].last + 1 : 0;
  }

  /** The rows from the start down to this one. */
  pathTo(row) {
    const path = [];
    for (; row; row = this.rows[row.parent]) path.push(row);
    return path.reverse();
  }

  /** The row that passes the test, preferring one on OPEN, then one on CLOSED. */
  find(test) {
    return [...this.tables.open].find(test) ?? [...this.tables.closed].findLast(test);
  }
}
