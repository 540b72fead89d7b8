"""Count, list, draw, check and score Tower of Hanoi solutions, exactly, under any rules.

>>> import hanoi
>>> hanoi.Puzzle(64).count()
18446744073709551615
>>> hanoi.Puzzle(2).verify("A->B, A->C, B->C").verdict
'optimal'
"""

from ._engine import HanoiError, LimitError, NoSolutionError
from ._puzzle import Puzzle
from ._records import Fault, Move, Report, Step, Waste
from ._tasks import score, tasks

__all__ = [
    "Fault",
    "HanoiError",
    "LimitError",
    "Move",
    "NoSolutionError",
    "Puzzle",
    "Report",
    "Step",
    "Waste",
    "score",
    "tasks",
]
