"""Take the README's picture again: python -m tests.browser.readme_picture"""

from pathlib import Path

from tests.browser.lab import chromium, jupyter_lab

CELL = "import aisearch as ai\nai.stepper(ai.astar(ai.examples.romania()), step=5)"

if __name__ == "__main__":
    with chromium() as browser, jupyter_lab(browser) as lab:
        notebook = lab.open([CELL], width=1360, height=960, scale=1.5).run_all()
        notebook.page.locator(".ais").screenshot(path=Path(__file__).parents[2] / "docs/stepper.png")
