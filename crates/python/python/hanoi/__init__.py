"""Count, list, draw, check and score Tower of Hanoi solutions, exactly, for any allowed moves.

>>> import hanoi
>>> hanoi.Puzzle(64).count()
18446744073709551615
>>> hanoi.Puzzle(2).verify("A->B, A->C, B->C").verdict
'optimal'
"""

from ._engine import VERSION, HanoiError, IllegalMoveError, LimitError, NoSolutionError
from ._game import Game
from ._puzzle import Puzzle
from ._records import Fault, Move, Report, Step, Waste
from ._scores import compute_score, grade, score, trl_reward
from ._tasks import tasks

__version__ = VERSION

__all__ = [
    "Fault",
    "Game",
    "HanoiError",
    "IllegalMoveError",
    "LimitError",
    "Move",
    "NoSolutionError",
    "Puzzle",
    "Report",
    "Step",
    "Waste",
    "compute_score",
    "grade",
    "score",
    "tasks",
    "trl_reward",
]
