#!/usr/bin/env python3
"""Compare `logjump solve` with solutions in C++. It takes no arguments.

The solutions in benches/baselines are built with `g++ -O2`. `solve` is held against the pruned one
and the textbook one. `solve --json`, which records the plain search, is held against the textbook
one. For the tomatoes and for day and night, `solve --path` is held against the textbook one and the
judge's limit on memory. Whole processes take turns on the same map, and the median of each round's
ratio of processor times is reported. The exit status is 1 if an answer differs or a target is
missed. Needs a Unix, for the time and the peak memory of a child.
"""

from __future__ import annotations

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
LOGJUMP = str(ROOT / "target/release/logjump")


class Case(NamedTuple):
    puzzle: str
    side: int
    k: int
    walls: float
    rounds: int
    # The targets of the recorded search: its ratio to the textbook solution, and its memory.
    recorded_ratio: float
    recorded_megabytes: int


class PathCase(NamedTuple):
    """A map on which only `solve --path` is measured."""

    puzzle: str
    problem: int
    side: int
    k: int
    walls: float
    rounds: int
    # The targets: the ratio to the textbook solution, and the judge's limit on memory.
    ratio: float
    megabytes: int


class Run(NamedTuple):
    answer: int
    seconds: float
    megabytes: float


CASES = [
    Case("monkey", 200, 30, 0.0, 31, 0.5, 32),
    Case("monkey", 200, 30, 0.2, 31, 0.5, 32),
    Case("breaker", 1000, 10, 0.2, 11, 0.7, 150),
    Case("breaker", 1000, 10, 0.4, 11, 0.7, 150),
]

PATH_CASES = [
    PathCase("tomato", 7576, 1000, 0, 0.0, 31, 0.7, 256),
    PathCase("tomato", 7576, 1000, 0, 0.2, 31, 0.7, 256),
    PathCase("night", 16933, 1000, 10, 0.2, 11, 0.7, 512),
    PathCase("night", 16933, 1000, 10, 0.4, 11, 0.7, 512),
]


def write_map(path: Path, case: Case | PathCase) -> None:
    rng = random.Random(1600)
    side, k = case.side, case.k
    header, separator = (f"{k}\n{side} {side}", " ") if case.puzzle == "monkey" else (f"{side} {side} {k}", "")
    corners = {(0, 0), (side - 1, side - 1)}
    with path.open("w") as file:
        print(header, file=file)
        for row in range(side):
            walls = (rng.random() < case.walls and (row, col) not in corners for col in range(side))
            print(*map(int, walls), sep=separator, file=file)


def write_box(path: Path, case: PathCase) -> None:
    """Ten ripe tomatoes lie anywhere. None is cut off from them, so the answer is a day and not -1.

    That is because no empty place is in the first column or an even row.
    """
    rng = random.Random(7576)
    side = case.side
    ripe = {(rng.randrange(side), rng.randrange(side)) for _ in range(10)}

    def place(row: int, col: int) -> int:
        if (row, col) in ripe:
            return 1
        return -1 if row % 2 == 1 and col > 0 and rng.random() < 2 * case.walls else 0

    with path.open("w") as file:
        print(side, side, file=file)
        for row in range(side):
            print(*(place(row, col) for col in range(side)), file=file)


def run(command: list[str], path: Path) -> Run:
    with path.open() as text, tempfile.TemporaryFile() as answer:
        child = subprocess.Popen(command, stdin=text, stdout=answer)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"{command[0]} ended with status {child.returncode}")
        answer.seek(0)
        unit = 1 if sys.platform == "darwin" else 1024
        number = json.load(answer)["answer"] if "--json" in command else int(answer.readline())
        return Run(number, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6)


def median_ratio(ours: list[Run], theirs: list[Run]) -> float:
    return statistics.median(one.seconds / other.seconds for one, other in zip(ours, theirs))


def milliseconds(runs: list[Run]) -> float:
    return statistics.median(one.seconds for one in runs) * 1000


def built(name: str, folder: Path) -> list[str]:
    program, source = folder / name, ROOT / f"benches/baselines/{name}.cpp"
    if not program.exists():
        subprocess.run(["g++", "-std=c++17", "-O2", "-o", program, source], check=True)
    return [str(program)]


def report(label: str, figure: float, target: float) -> bool:
    print(f"  {label}: {figure:.2f}, target {target}: {'ok' if figure <= target else 'missed'}")
    return figure <= target


def take_turns(case: Case | PathCase, commands: dict[str, list[str]], path: Path) -> dict[str, list[Run]]:
    """Runs every command once a round, and prints the median time of each."""
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for _ in range(case.rounds):
        for name, command in commands.items():
            runs[name].append(run(command, path))

    times = ", ".join(f"{name} {milliseconds(own):.0f} ms" for name, own in runs.items())
    print(f"{case.puzzle} {case.side}x{case.side}, {case.walls:.0%} walls: {times}")
    return runs


def answers_agree(runs: dict[str, list[Run]]) -> bool:
    agree = len({one.answer for own in runs.values() for one in own}) == 1
    if not agree:
        print("  the answers differ")
    return agree


def compare(case: Case, folder: Path) -> bool:
    path = folder / "map.txt"
    write_map(path, case)
    commands = {
        "solve": [LOGJUMP, "solve"],
        "pruned": built(f"{case.puzzle}_pruned", folder),
        "textbook": built(case.puzzle, folder),
        "recorded": [LOGJUMP, "solve", "--json"],
    }
    ratios = [
        ("solve", "pruned", 1.0),
        ("solve", "textbook", case.recorded_ratio),
        ("recorded", "textbook", case.recorded_ratio),
    ]

    runs = take_turns(case, commands, path)
    met = [
        report(f"{ours} / {theirs}", median_ratio(runs[ours], runs[theirs]), target) for ours, theirs, target in ratios
    ]
    for name, target in [("solve", 64), ("recorded", case.recorded_megabytes)]:
        met.append(report(f"{name}, MB", max(one.megabytes for one in runs[name]), target))
    return answers_agree(runs) and all(met)


def compare_path(case: PathCase, folder: Path) -> bool:
    path = folder / "map.txt"
    write = write_box if case.puzzle == "tomato" else write_map
    write(path, case)
    commands = {
        "path": [LOGJUMP, "solve", "--path", "--puzzle", str(case.problem), str(path)],
        "textbook": built(case.puzzle, folder),
    }

    runs = take_turns(case, commands, path)
    met = [
        report("path / textbook", median_ratio(runs["path"], runs["textbook"]), case.ratio),
        report("path, MB", max(one.megabytes for one in runs["path"]), case.megabytes),
    ]
    return answers_agree(runs) and all(met)


def main() -> int:
    if len(sys.argv) > 1:
        print(__doc__, file=sys.stderr)
        return 2
    subprocess.run(["cargo", "build", "--release", "--quiet", "--target-dir", "target"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        results = [compare(case, Path(folder)) for case in CASES]
        results += [compare_path(case, Path(folder)) for case in PATH_CASES]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
