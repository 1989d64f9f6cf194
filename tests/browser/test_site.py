"""Three ways into the course: the static site, `aisearch lab` and Binder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from aisearch.course.folders import FIRST_PAGE, course_folder, edition
from aisearch.course.site import build_site
from aisearch.wording import LANGUAGES, phrases
from tests.browser.lab import jupyter_lab

LESSON = "05_astar.ipynb"
WORKSPACE = Path(__file__).parents[2] / "binder/workspace.json"


def step_forwards_and_back(page, language):
    stepper = page.locator(".ais").first
    pictures = []
    for button, step in [("first", 0), ("next", 1), ("next", 2), ("back", 1)]:
        stepper.get_by_role("button", name=phrases("stepper")[button][language], exact=True).click()
        expect(stepper).to_have_attribute("data-step", str(step))
        pictures.append(stepper.inner_text())
    assert len(set(pictures[:3])) == 3
    assert pictures[3] == pictures[1]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    course, site = tmp_path_factory.mktemp("course"), tmp_path_factory.mktemp("site")
    for language in LANGUAGES:
        edition(course, language).mkdir(exist_ok=True)
        for name in (FIRST_PAGE, LESSON):
            shutil.copy(edition(course_folder(), language) / name, edition(course, language))
    build_site(course, site)
    return site


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_site_opens_from_disk_and_steps_with_no_network(browser, site, language):
    page = browser.new_page(offline=True)
    faults = []
    page.on("requestfailed", lambda request: faults.append(request.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.goto((site / "index.html").as_uri())
    if language == "zh":
        page.get_by_role("link", name="中文").click()
    page.locator(".contents li > a").first.click()
    step_forwards_and_back(page, language)
    page.locator("[rel=next]").click()
    assert page.url == (edition(site, language) / LESSON).with_suffix(".html").as_uri()
    step_forwards_and_back(page, language)
    expect(page.locator("math").first).to_be_visible()
    assert "$" not in "".join(page.locator(".prose").all_inner_texts())
    assert faults == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_aisearch_lab_opens_a_first_page_that_runs_and_steps(browser, language):
    command = [sys.executable, "-m", "aisearch", "lab", "--language", language]
    with jupyter_lab(browser, command) as lab:
        notebook = lab.visit().run_all()
        assert FIRST_PAGE in notebook.page.url
        step_forwards_and_back(notebook.page, language)
        assert notebook.errors == []


def test_binders_workspace_opens_on_the_first_page(lab):
    (lab.folder / "notebooks").mkdir()
    shutil.copy(course_folder() / FIRST_PAGE, lab.folder / "notebooks")
    command = [sys.executable, "-m", "jupyterlab", "workspaces", "import", WORKSPACE]
    settings = {"JUPYTER_CONFIG_DIR": str(lab.home / "config")}
    subprocess.run(command, env=os.environ | settings, check=True)
    expect(lab.visit().page.locator("#jp-main-dock-panel .lm-mod-current")).to_have_text(FIRST_PAGE)
