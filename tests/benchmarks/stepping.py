"""A tree of 500 boards in a real JupyterLab, timed in the browser from the action to the paint."""

from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import AGAINST, against, duration
from tests.browser.lab import PANEL, chromium, jupyter_lab

HEADINGS = AGAINST
PEER = "`interact`, networkx and matplotlib"
STEPS = 9
# Both sides have their libraries loaded, and have drawn once, before the clock starts.
SETUP = f"""import sys
sys.path.append({str(Path(__file__).parents[2])!r})
import aisearch as ai
from tests.benchmarks.inputs import hardest_puzzle
from tests.benchmarks.redraw import interact_with_redraw
def search(): return ai.breadth_first(hardest_puzzle(), max_nodes=500)
STEP = search().selections - {STEPS + 3}"""
OURS = "ai.stepper(search(), step=STEP)", ".ais[data-step]"
REDRAW = "interact_with_redraw(search(), STEP)", "img"
# Do something, and resolve once the picture is another one and the frame that shows it is painted.
TIME_TO_PAINT = """async (output, [selector, action]) => {
    const picture = () => output.querySelector(selector);
    const mark = () => picture()?.dataset.step ?? (picture()?.complete ? picture().src : undefined);
    const [old, before, began] = [picture(), mark(), performance.now()];
    const running = action === "run";
    if (running) window.jupyterapp.commands.execute("notebook:run-cell");
    else output.querySelector(action).dispatchEvent(
        new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true}));
    do {
        await new Promise(requestAnimationFrame);
        if (performance.now() - began > 60000) throw Error(`No new picture after ${action}`);
    } while (!mark() || (running ? picture() === old : mark() === before));
    await new Promise(painted => setTimeout(painted));
    return (performance.now() - began) / 1000;
}"""


class Side:
    def __init__(self, lab, code, picture, control):
        self.notebook = lab.open([SETUP, code], height=1100).run_all()
        self.notebook.page.evaluate(f"{PANEL}.content.activeCellIndex = 1")
        self.picture, self.control = picture, control

    def time(self, action):
        seconds = self.notebook.output(1).evaluate(TIME_TO_PAINT, [self.picture, action])
        self.notebook.page.wait_for_timeout(400)
        return seconds


def medians(rounds, ours, peer):
    return map(median, zip(*[(ours(), peer()) for _ in range(rounds)], strict=True))


def rows(options):
    with chromium() as browser, jupyter_lab(browser) as lab:
        ours, peer = Side(lab, *OURS, ".ais"), Side(lab, *REDRAW, ".noUi-handle")
        first = medians(7, lambda: ours.time("run"), lambda: peer.time("run"))
        yield against("The first picture of 500 boards", PEER, *first, 3)
        step = medians(STEPS, lambda: ours.time(ours.control), lambda: peer.time(peer.control))
        yield against("A step", PEER, *step, 30)
        ours.notebook.page.evaluate(f"{PANEL}.sessionContext.shutdown()")
        alone = median(ours.time(ours.control) for _ in range(3))
        yield "A step, with the kernel shut down", "", duration(alone), "", "", ""
