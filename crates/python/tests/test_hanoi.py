import doctest
import gc
import importlib.metadata
import itertools
import json
import multiprocessing
import pickle
import random
import signal
import subprocess
import sys
import threading
import xml.dom.minidom
from pathlib import Path

import hanoi
import pytest

ROOT = Path(__file__).parents[3]


def textbook(disks, source="A", spare="B", target="C"):
    if disks:
        yield from textbook(disks - 1, source, target, spare)
        yield (disks, source, target)
        yield from textbook(disks - 1, spare, source, target)


def test_solutions_are_counted():
    # OEIS A143807.
    assert [hanoi.Puzzle(n, pegs=4).solutions() for n in (4, 7)] == [22, 2468]
    assert hanoi.Puzzle(7, pegs=4).solutions(mod=1000) == 468


def test_counts_are_integers_of_any_size():
    assert hanoi.Puzzle(100_000, rules="adjacent").count() == 3**100_000 - 1
    assert hanoi.Puzzle(10**18).count(mod=10**9 + 7) == pow(2, 10**18, 10**9 + 7) - 1
    assert hanoi.Puzzle([[3], [], [2, 1]], to="2,1//3").count() == 5
    assert hanoi.Puzzle(2, priority=["AB", "BA", "CA", "BC", "CB", "AC"]).count() == 5
    assert hanoi.Puzzle(0).count() == 0
    assert hanoi.Puzzle(1, rules={"AB": 3, "BC": 4}).count() == 7
    assert hanoi.Puzzle(11, pegs=5).optimality == "conjectured"
    assert hanoi.Puzzle(6, pegs=5, search=True).optimality == "proved"


def test_moves_are_lazy_and_agree_with_the_textbook():
    assert list(hanoi.Puzzle(6).moves()) == list(textbook(6))
    assert (
        list(hanoi.Puzzle(6, from_peg=2, to="a").moves(5, 9))
        == list(textbook(6, "B", "C", "A"))[5:14]
    )
    assert list(itertools.islice(hanoi.Puzzle(64).moves(), 9)) == list(
        itertools.islice(textbook(64), 9)
    )
    assert next(hanoi.Puzzle(200).moves(skip=2**199 - 1, limit=2**100)) == (200, "A", "C")


def test_steps_beyond_the_digit_limit_of_int():
    puzzle, step = hanoi.Puzzle(10_000, rules="adjacent"), 3**9_999 + 12_345
    assert puzzle.locate(puzzle.at(step).position) == step
    assert puzzle.verify("").remaining == 3**10_000 - 1
    assert hanoi.Puzzle(2).at(0) == (None, [[2, 1], [], []])
    assert hanoi.Puzzle(2).locate("/2,1/") is None


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: hanoi.Puzzle(-1), hanoi.HanoiError),
        (lambda: hanoi.Puzzle(2.5), ValueError),
        (lambda: hanoi.Puzzle([[1, 2], [], []]), hanoi.HanoiError),
        (lambda: hanoi.Puzzle(3, rules="AB").count(), hanoi.NoSolutionError),
        (lambda: hanoi.Puzzle(10**7).count(), hanoi.LimitError),
        (
            lambda: hanoi.Puzzle(16, pegs=4, rules="star", to=2, memory=10**5).count(),
            hanoi.LimitError,
        ),
        (lambda: hanoi.Puzzle(3).count(mod=0), hanoi.HanoiError),
        (lambda: hanoi.Puzzle(3).at(8), IndexError),
        (lambda: hanoi.Puzzle(3).moves(limit=-1), hanoi.HanoiError),
        (lambda: hanoi.tasks(100, disks=1), hanoi.LimitError),
        (lambda: hanoi.tasks(disks=[3, 5]), hanoi.HanoiError),
        (lambda: hanoi.score("A->C", {}), TypeError),
        (lambda: hanoi.score({}, "A->C"), hanoi.HanoiError),
    ],
)
def test_errors_are_exceptions_that_pickle(call, error):
    with pytest.raises(error) as raised:
        call()
    assert type(pickle.loads(pickle.dumps(raised.value))) is type(raised.value)


def test_verify_takes_text_and_moves():
    puzzle = hanoi.Puzzle(2)
    for moves in (
        "AB AC BC",
        "AB AC BC".encode("utf-16"),
        puzzle.moves(),
        ["A->B", "A->C", "B->C"],
        [(0, 1), (0, 2), (1, 2)],
        [[1, 1, 2], [2, 1, 3], [1, 2, 3]],
        [{"from": a, "to": b} for a, b in ("AB", "AC", "BC")],
    ):
        assert puzzle.verify(moves).verdict == "optimal"
    report = puzzle.verify([("A", "C"), ("A", "C")])
    assert report.error == hanoi.Fault(step=2, line=2, reason="larger-on-smaller")
    assert report.first_waste == hanoi.Waste(1, 1, (1, "A", "C"), (1, "A", "B"))
    assert (report.shortest, report.remaining, report.position) == (3, 3, [[2], [], [1]])
    assert str(report).startswith("illegal: move 2")
    assert puzzle.verify("x y; x z; y z", peg_names=["x", "y", "z"]).score == 1
    assert puzzle.verify([(1, "A", "B"), (1, "A", "C"), (1, "B", "C")]).error.reason == "wrong-disk"
    assert pickle.loads(pickle.dumps(report)) == report


def test_verify_says_how_it_read():
    puzzle, text = hanoi.Puzzle(1), "// A->B\n从 A 移动到 C"
    assert "line 2" in puzzle.verify(text.encode("gbk")).read_as
    report = puzzle.verify(text.encode("gbk"), encoding="gbk")
    assert (report.verdict, report.ignored) == ("optimal", [1])
    assert report.read_options == ["--encoding", "GBK"]
    assert puzzle.verify("A->C [[], [1], []]").wrong_position == 1
    with pytest.raises(hanoi.HanoiError):
        puzzle.verify(text, encoding="gbk")


def test_only_the_right_answer_scores_1():
    for task in hanoi.tasks(120, disks=range(3, 7), seed=1):
        lines = task["answer"].splitlines()
        shuffled = random.Random(1).sample(lines, len(lines))
        assert hanoi.score(task, task["answer"]) == 1
        assert hanoi.score(task, task["answer"] + "\ud800") == 1
        assert hanoi.score(task, [{"role": "assistant", "content": task["answer"]}]) == 1
        assert hanoi.score(task, "") == hanoi.score(task, None) == 0
        assert hanoi.score(task, shuffled) < 1 or shuffled == lines
        assert hanoi.score(task, lines + lines[-1:]) < 1


def test_reasoning_gym_entries_are_scored():
    entry = {"metadata": {"num_disks": 1, "num_pegs": 3, "start_peg": 2, "target_peg": 3}}
    assert hanoi.score(entry, "Move disk 1 from Peg 2 to Peg 3.") == 1
    assert hanoi.score(entry, "Move disk 1 from Peg 1 to Peg 2.") == 0
    assert hanoi.score(hanoi.Puzzle(1), "AB BC") == 0.75


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
@pytest.mark.parametrize("disks, moves", [(13, 749), (20, 3562)])
def test_workers_can_search_after_their_parent_has(method, disks, moves):
    puzzle = hanoi.Puzzle(disks, pegs=4, rules="adjacent")
    assert puzzle.count() == moves
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.map_async(hanoi.Puzzle.count, [puzzle]).get(120) == [moves]


def test_notebooks_get_a_picture():
    assert xml.dom.minidom.parseString(hanoi.Puzzle(3)._repr_svg_()).firstChild.tagName == "svg"
    assert hanoi.Puzzle(3, rules="AB")._repr_svg_() is None


def test_a_long_call_releases_the_gil_and_stops_on_ctrl_c():
    # The timer's thread runs only if the GIL is free, and the count would take many seconds.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        hanoi.Puzzle(30, pegs=4, rules="adjacent").count()
    signal.signal(signal.SIGINT, previous)


def test_the_examples_in_the_docs():
    assert doctest.testmod(hanoi).failed == 0
    for page in ("README.md", "README.zh-CN.md", "docs/python.md"):
        blocks = (ROOT / page).read_text(encoding="utf-8").split("```pycon\n")[1:]
        text = "\n".join(block.split("```")[0] for block in blocks)
        examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
        result = doctest.DocTestRunner().run(examples)
        assert result.attempted and not result.failed


def test_the_stubs_match_the_native_module(tmp_path):
    command = [sys.executable, "-m", "mypy.stubtest", "hanoi._engine"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0


def test_messages_name_the_keywords_of_python_and_no_flag():
    with pytest.raises(hanoi.HanoiError, match="^from_peg= contradicts"):
        hanoi.Puzzle("2/1/", from_peg="B")
    with pytest.raises(hanoi.LimitError, match="raise memory="):
        hanoi.Puzzle(30, pegs=5, rules="cyclic").count()
    report = hanoi.Puzzle(2).verify("oak->elm\noak->ash\nelm->ash")
    assert 'peg_names="oak,elm,ash"' in report.read_as
    assert "--" not in str(hanoi.Puzzle(2).verify("<think>A->B A->C B->C"))
    assert "peg 中 is empty" in str(hanoi.Puzzle(2).verify("中->右", peg_names="左,中,右"))


def test_search_is_refused_with_a_strategy():
    with pytest.raises(hanoi.HanoiError, match="search=True"):
        hanoi.Puzzle(3, priority="AB,BA,CA,BC,CB,AC", search=True)


def test_a_list_of_tuples_gets_the_report_of_its_json():
    right = list(textbook(4))
    for moves in (right, right[:-2], right[:3] + right[2:], list(textbook(3))):
        numbered = [(disk, "ABC".index(a), "ABC".index(b)) for disk, a, b in moves]
        for rows in (moves, numbered, [row[1:] for row in moves], [[*row[1:]] for row in numbered]):
            text = "[" + ",\n".join(json.dumps(row) for row in rows) + "]"
            assert hanoi.Puzzle(4).verify(rows) == hanoi.Puzzle(4).verify(text)


def test_making_tasks_leaves_the_collector_as_it_was():
    for switch, is_enabled in ((gc.disable, False), (gc.enable, True)):
        switch()
        hanoi.tasks(3)
        assert gc.isenabled() == is_enabled


def test_a_hole_in_a_list_of_moves_is_refused():
    for hole in (None, (), [], {}, 42, float("nan")):
        with pytest.raises(hanoi.HanoiError, match="item 2 of the list"):
            hanoi.Puzzle(2).verify([("A", "B"), hole, ("A", "C"), ("B", "C")])


def test_the_version_is_that_of_the_package():
    assert hanoi.__version__ == importlib.metadata.version("hanoi-engine")
