import copy
import pickle
import warnings
from pathlib import Path

import gymnasium
import hanoi
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env


def test_a_game_takes_moves_and_text():
    game = hanoi.Puzzle(2).game()
    assert (game.legal_moves, game.remaining) == ([(1, "A", "B"), (1, "A", "C")], 3)
    assert game.play(("A", "C")) == (1, "A", "C")
    assert (game.position, game.remaining, game.hint()) == ([[2], [], [1]], 3, (1, "C", "B"))
    assert "Peg A: 2\nPeg B: empty\nPeg C: 1" in str(game)
    assert (game.undo(), game.undo()) == ((1, "A", "C"), None)
    game.play((np.int64(1), np.int64(2)))
    game.play([{"role": "assistant", "content": "<answer>Move disk 2 from A to C</answer>"}])
    twin = pickle.loads(pickle.dumps(game))
    game.play("B->C")
    assert (game.solved, game.steps, game.remaining, game.hint()) == (True, 3, 0, None)
    assert twin.history == game.history[:2]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (("B", "C"), "empty-peg"),
        ((2, "A", "C"), "wrong-disk"),
        ((0, 2), "no-such-peg"),
        ("A->A", "same-peg"),
        ("I give up", None),
        (["A->B", "A->C"], None),
    ],
)
def test_a_refused_move_changes_nothing(move, reason):
    game = hanoi.Puzzle(2).game()
    with pytest.raises(hanoi.HanoiError) as raised:
        game.play(move)
    assert getattr(pickle.loads(pickle.dumps(raised.value)), "reason", None) == reason
    assert (game.position, game.steps) == ([[2, 1], [], []], 0)


@pytest.mark.parametrize(
    "options",
    [{}, {"start": 4, "pegs": 4, "rules": "cyclic"}, {"start": "3/1/2", "rules": "AB=5,BC,CA"}],
)
def test_the_environment_passes_the_checker_and_pays_the_cost(options):
    env = gymnasium.make("hanoi.env:Hanoi-v0", render_mode="ansi", **options).unwrapped
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env)
    puzzle, pegs = hanoi.Puzzle(**{"start": 3} | options), [arc[:2] for arc in env.arcs]
    start, info = env.reset()
    after, reward, *_, info = env.step(info["action_mask"].argmin())
    assert reward < 0 and not info["legal"] and (after == start).all()
    with pytest.raises(ValueError, match="an action is from 0"):
        env.step(-1)
    twin = copy.deepcopy(env)
    steps = [env.step(pegs.index(move[1:])) for move in puzzle.moves()]
    assert sum(step[1] for step in steps) == -puzzle.count()
    assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]
    assert (steps[-1][0] == len(env.game.position) - 1).all()
    assert twin.game.steps == 0


def test_a_game_answers_the_calls_of_its_tool():
    game = hanoi.Puzzle(2).game()
    assert game.tool["parameters"]["properties"]["from_peg"]["enum"] == ["A", "B", "C"]
    assert f'"{game.tool["name"]}"' in game.tool_question
    assert "Peg B: 1" in game.call({"from_peg": "A", "to_peg": "B"})
    assert "not a move" in game.call('{"from_peg": "A"') and not game.lost
    assert "smaller disk 1" in game.call('{"from_peg": "A", "to_peg": "B"}')
    for each in (game, pickle.loads(pickle.dumps(game))):
        assert "over" in each.call({"from_peg": "A", "to_peg": "C"})
        assert (each.lost, each.steps) == (True, 1)
    game.restart()
    answers = [game.call({"from_peg": source, "to_peg": to}) for source, to in ("AB", "AC", "BC")]
    assert answers[-1].endswith("You have reached the goal.") and game.solved


def test_the_seed_chooses_a_random_start():
    env = gymnasium.make("hanoi.env:Hanoi-v0", start=2, random_start=True).unwrapped
    check_env(env, skip_render_check=True)
    starts = [tuple(env.reset(seed=seed)[0]) for seed in range(100)]
    assert starts == [tuple(env.reset(seed=seed)[0]) for seed in range(100)]
    assert len(set(starts)) == 3**2 - 1 and (2, 2) not in starts
    env.step(env.action_masks().argmax())
    assert copy.deepcopy(env).game.position == env.game.position


def test_a_pickle_of_version_0_2_0_still_loads():
    puzzle, game = pickle.loads((Path(__file__).parent / "stored.pickle").read_bytes())
    assert puzzle == hanoi.Puzzle(2, rules="cyclic")
    assert (game.history, game.play((1, 2))) == ([(1, "A", "B")], (1, "B", "C"))
