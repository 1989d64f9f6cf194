import re
from html import unescape

import pytest
from nbformat import v4

from aisearch.cli import main
from aisearch.course.page import page, prose


@pytest.mark.parametrize(
    "markdown",
    [
        "$x^2$",
        "$$x^2$$",
        "<details><summary>Answer</summary>\nIt is $x^2$.\n</details>",
        r"$$\begin{aligned} y &= x^2 \\ z &= 1 \end{aligned}$$",
        "| cost |\n|---|\n| $x^2$ |",
    ],
)
def test_formulas_become_mathml(markdown):
    html = prose(markdown)
    assert "<msup><mi>x</mi><mn>2</mn></msup>" in html
    assert not re.search(r"\$|&(?!#)|&#x0*26;", html)


def test_dollars_in_code_are_not_formulas():
    assert "<math" not in prose("`$a$`\n\n<p><code>$b$</code></p>")


def test_only_the_courses_own_links_are_turned_into_pages():
    html = prose("[a](../02.ipynb#Ties) [b](https://example.org/c.ipynb)")
    assert re.findall('href="(.*?)"', html) == ["../02.html#Ties", "https://example.org/c.ipynb"]


def test_code_that_hides_an_answer_stays_folded():
    cell = v4.new_code_cell("secret", metadata={"jupyter": {"source_hidden": True}})
    html = page("lesson.html.j2", v4.new_notebook(cells=[cell]), entry={"title": "One"})
    assert re.search("<details.*secret.*</details>", html, re.DOTALL)


def test_the_pages_link_up_and_hold_no_solutions(write, tmp_path):
    course, site = tmp_path / "course", tmp_path / "site"
    write(course / "01.ipynb", "# One\n[Do this](homework/01.ipynb)", "print('<b>', 6 * 7)")
    write(course / "zh/01.ipynb", "# 一")
    write(course / "homework/01.ipynb", "# Homework")
    write(course / "homework/source/01.ipynb", "# Solutions")
    assert main(["site", str(site), "--notebooks", str(course)]) == 0
    pages = {
        path.relative_to(site).as_posix(): path.read_text("utf-8") for path in site.rglob("*.html")
    }
    assert set(pages) == {
        "index.html",
        "01.html",
        "homework/01.html",
        "zh/index.html",
        "zh/01.html",
    }
    assert "&lt;b&gt; 42" in pages["01.html"]
    assert '<a href="01.html">一</a>' in unescape(pages["zh/index.html"])
    for name, html in pages.items():
        for link in re.findall('href="([^"#]+)', html):
            assert ((site / name).parent / link).is_file(), (name, link)


def test_somebody_elses_site_is_not_overwritten(write, tmp_path, capsys):
    write(tmp_path / "01.ipynb", "# One")
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", str(tmp_path), "--notebooks", str(tmp_path)]) == 2
    assert "another site" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"
