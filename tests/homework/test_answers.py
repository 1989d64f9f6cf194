import math

import pytest

import aisearch as ai


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        (9, [9, 9.0, " 9 ", "９", "18/2"], [8, "nine", True, "9 9 9", [9, 9]]),
        (1, [1, "1"], [True, 0]),
        (181440, ["181,440", "181 440"], ["181.440"]),
        (-0.3, [-0.1 - 0.2, "−0.3"], [0.3]),
        (math.inf, ["∞", math.inf, "inf"], [10**9]),
        (True, [True, "Yes.", "是", "y"], [False, "否", "perhaps", 2]),
        (False, [False, "NO", "不是"], [True, "yes"]),
        ("b", ["B", "(b)", "b.", "ｂ"], ["a", "ab", ["a", "b"]]),
        ("breadth_first", ["Breadth-first", "breadth first"], ["depth_first"]),
        ({"a", "c"}, ["c, a", "AC", "a and c", ["C", "A"], "a、c"], ["a", "abc", {"b"}, set()]),
        ({(1, 2), (2, 1)}, [[(2, 1), (1, 2)], "(1,2) (2, 1)"], [[(1, 2)]]),
        ([4, 4, 5], ["4 4 5", (4, 4.0, 5), "[4, 4, 5]"], ["4 5 4", "4 5", 445]),
        (["t1", "t2"], ["t1→t2", "T1 -> T2", "t1-t2"], ["t2 t1", {"t1", "t2"}]),
        (12, ["12."], ["1 2"]),
        (1e-5, [1e-5, "1e-5", "0.00001"], [100_000]),
        (100_000, ["1e5"], [1e-5, "1e-5"]),
        (10**20, [10**20, str(10**20)], [10**20 + 1]),
        ([0.3, 4], [[0.1 + 0.2, 4], "0.3, 4.0"], [[0.3, 5]]),
        ([-1, 2], ["-1, 2", "-1 2"], ["1, 2"]),
        (set(), [set(), "none", "∅", "{}"], ["a"]),
    ],
)
def test_answers_as_they_are_typed(expected, right, wrong):
    assert [answer for answer in right if not ai.check_answer(answer, expected)] == []
    assert [answer for answer in wrong if ai.check_answer(answer, expected).status != "wrong"] == []


def test_each_outcome_gets_its_own_words_and_none_shows_the_answer():
    words = {"hint": "Count again.", "because": "3 × 3.", "mistakes": {6: "Disks may share a peg."}}
    assert ai.check_answer(9, 9, **words).message == "Correct. 3 × 3."
    assert ai.check_answer(8, 9, **words).message == "8 is not right. Count again."
    assert ai.check_answer("6", 9, **words).message.endswith("Disks may share a peg.")


def test_hints_follow_the_language():
    ai.set_language("zh")
    try:
        assert ai.check_answer(8, 9, {"en": "Again.", "zh": "再数。"}).message == "8 不对。再数。"
    finally:
        ai.set_language("en")


@pytest.mark.parametrize("answer", [..., None, "", [..., ...], {...}])
def test_a_blank_shows_no_hint_and_earns_no_mark(answer):
    verdict = ai.check_answer(answer, 0, "A hint.")
    assert repr(verdict) == "○ Not answered yet."
    with pytest.raises(AssertionError, match="Not answered"):
        verdict.require()


def test_an_answer_without_a_key_is_noted_but_not_correct():
    verdict = ai.check_answer({"b", "a"})
    assert not verdict.correct
    assert "{'a', 'b'}" in verdict.message
