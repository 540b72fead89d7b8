"""Calls a function of a student's file, and prints what it returns.

The arguments are the file, the call, the number of disks, and "count" if a number is wanted.
"""

import contextlib
import io
import runpy
import sys
from collections.abc import Iterable

# What the file prints while it is loaded is not the function's output.
with contextlib.redirect_stdout(io.StringIO()):
    names = runpy.run_path(sys.argv[1], run_name="student")
value = eval(sys.argv[2], {**names, "hanoi_size": int(sys.argv[3])})
if isinstance(value, Iterable) and not isinstance(value, str):
    for move in value:
        print(*move) if isinstance(move, (list, tuple)) else print(move)
elif isinstance(value, str) or (value is not None and "count" in sys.argv[4:]):
    print(value)
