"""The benchmarks of `hanoi test`."""

import json
import os
import re
import shlex
import sys
from pathlib import Path

from measure import HANOI, ROOT, SCRATCH, Rows, ms, once, race, ratio, shell

# For each ending, the plain commands that build a file and run it.
COMMANDS = {
    ".py": ("true", "python3 {file}"),
    ".js": ("true", "node {file}"),
    ".c": ("cc -w -Dscanf_s=scanf {file} -lm", "./a.out"),
    ".cpp": ("c++ -w -Dscanf_s=scanf {file}", "./a.out"),
    ".java": ("javac -d . {file}", "java {main}"),
}


def marking() -> Rows:
    Path(SCRATCH.name, "student.py").write_text(
        "def move(n, a, b, c):\n"
        "    if n:\n"
        "        move(n - 1, a, c, b)\n"
        "        print(f'Move disk {n} from {a} to {c}')\n"
        "        move(n - 1, b, a, c)\n"
        "move(int(input('Disks: ')), 'A', 'B', 'C')\n"
    )
    shell(f"cc -O2 {shlex.quote(str(ROOT / 'bench/student.c'))} -o student.exe")
    for disks in range(11):
        Path(SCRATCH.name, f"size{disks}").write_text(f"{disks}\n")
    yield ["`test`, 100 programs at 11 sizes", "time", "the programs alone", "ratio (at most 1.5)"]
    for name, ending, runner in (("Python", "py", f"{sys.executable} "), ("C", "exe", "")):
        files = [f"./{number}.{ending}" for number in range(100)]
        shell("; ".join(f"cp student.{ending} {file}" for file in files))
        runs = (f"{runner}{file} < size{disks}" for file in files for disks in range(11))
        Path(SCRATCH.name, "alone.sh").write_text("\n".join(runs))
        test = f"{HANOI} test --each {' '.join(files)} -- {runner}{{file}}"
        ours, alone = race(test, "sh alone.sh", rounds=1 if runner else 7)
        assert ours.out.count("10/10") == 100
        yield [name, ms(ours), ms(alone), ratio(ours.seconds / alone.seconds, most=1.5)]


def plain_script(file: Path, notes: list[str]) -> list[str]:
    """The builds and runs of one file at 11 sizes, for one who knows where a fixed size stands."""
    text, lines = file.read_bytes().decode("latin-1"), []
    fixed = re.search(r"the (\d+) on line (\d+)", " ".join(notes))
    public = re.search(r"public class (\w+)", text)
    package = re.search(r"package ([\w.]+);", text)
    name = public[1] if public else "main"
    main = f"{package[1]}.{name}" if package else name
    build, run = (it.format(file=name + file.suffix, main=main) for it in COMMANDS[file.suffix])
    for disks in range(11):
        folder = Path(SCRATCH.name, f"{file.name}-{disks if fixed else 0}")
        if not folder.exists():
            rows = text.split("\n")
            if fixed:
                row = int(fixed[2]) - 1
                rows[row] = re.sub(rf"\b{fixed[1]}\b", str(disks), rows[row], count=1)
            folder.mkdir()
            (folder / (name + file.suffix)).write_bytes("\n".join(rows).encode("latin-1"))
            lines += [f"cd {shlex.quote(str(folder))}", build]
        lines.append(f"printf '{disks}\\n\\n' | {run} | head -c 2000000 > /dev/null")
    return lines


def homework() -> Rows:
    """Marks the folder of source files that HANOI_CLASS names."""
    if "HANOI_CLASS" not in os.environ:
        print("homework is left out, because HANOI_CLASS names no folder", file=sys.stderr)
        return
    files = sorted(Path(os.environ["HANOI_CLASS"]).resolve().iterdir())
    sources = shlex.join(str(file) for file in files if file.suffix in COMMANDS)
    test = f"{HANOI} test --json --encoding gbk {sources}"
    marks = [json.loads(line) for line in once(test).out.splitlines()]
    lines = [line for it in marks for line in plain_script(Path(it["file"]), it["notes"])]
    Path(SCRATCH.name, "alone.sh").write_text("\n".join(lines))
    ours, alone = race(test, "sh alone.sh", rounds=2)
    right = sum(it["first_failure"] is None for it in marks)
    times = ours.seconds * (os.cpu_count() or 1) / alone.seconds
    yield ["`test`, a class", "time", "its builds and runs", "ratio for each core (at most 1.5)"]
    yield [f"{len(marks)} files, {right} right", ms(ours), ms(alone), ratio(times, most=1.5)]
