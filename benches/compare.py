#!/usr/bin/env python3
"""Compare `logjump solve` with textbook solutions: benches/compare.py [EARLIER_LOGJUMP]

The solutions in benches/baselines are built with `g++ -O2`. Whole processes take turns on the same
map, and the median of the ratios of each round is reported. Given an earlier build of logjump, the
monkey is held against that too. The exit status is 1 if an answer differs or a target is missed.
Needs a Unix, for the peak memory.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
MOST_RATIO_TO_EARLIER = 1.1


class Case(NamedTuple):
    puzzle: str
    side: int
    k: int
    walls: float
    rounds: int
    most_ratio: float
    most_megabytes: int


class Run(NamedTuple):
    answer: bytes
    seconds: float
    megabytes: float


CASES = [
    Case("monkey", 200, 30, 0.0, 61, 0.5, 32),
    Case("monkey", 200, 30, 0.2, 61, 0.5, 32),
    Case("breaker", 1000, 10, 0.2, 21, 0.7, 150),
]


def write_map(path: Path, case: Case) -> None:
    rng = random.Random(1600)
    side, k = case.side, case.k
    header, separator = {"monkey": (f"{k}\n{side} {side}", " "), "breaker": (f"{side} {side} {k}", "")}[case.puzzle]
    corners = {(0, 0), (side - 1, side - 1)}
    with path.open("w") as file:
        print(header, file=file)
        for row in range(side):
            walls = (rng.random() < case.walls and (row, col) not in corners for col in range(side))
            print(*map(int, walls), sep=separator, file=file)


def run(command: list[str], path: Path) -> Run:
    with path.open() as text, tempfile.TemporaryFile() as answer:
        started = time.perf_counter()
        child = subprocess.Popen(command, stdin=text, stdout=answer)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"{command[0]} ended with status {child.returncode}")
        answer.seek(0)
        unit = 1 if sys.platform == "darwin" else 1024
        return Run(answer.read().strip(), seconds, usage.ru_maxrss * unit / 1e6)


def median_ratio(ours: list[Run], theirs: list[Run]) -> float:
    return statistics.median(one.seconds / other.seconds for one, other in zip(ours, theirs))


def milliseconds(runs: list[Run]) -> float:
    return statistics.median(one.seconds for one in runs) * 1000


def compare(case: Case, earlier: str | None, folder: Path) -> bool:
    path, textbook = folder / "map.txt", folder / case.puzzle
    write_map(path, case)
    source = ROOT / f"benches/baselines/{case.puzzle}.cpp"
    subprocess.run(["g++", "-std=c++17", "-O2", "-o", textbook, source], check=True)
    commands = {"ours": [str(ROOT / "target/release/logjump"), "solve"], "textbook": [str(textbook)]}
    if earlier and case.puzzle == "monkey":
        commands["earlier"] = [earlier, "solve"]

    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for _ in range(case.rounds):
        for name, command in commands.items():
            runs[name].append(run(command, path))

    ratio = median_ratio(runs["ours"], runs["textbook"])
    megabytes = max(one.megabytes for one in runs["ours"])
    met = ratio <= case.most_ratio and megabytes <= case.most_megabytes
    line = (
        f"{case.puzzle} {case.side}x{case.side}, {case.walls:.0%} walls: {milliseconds(runs['ours']):.0f} ms"
        f" against {milliseconds(runs['textbook']):.0f} ms, ratio {ratio:.2f}, {megabytes:.0f} MB"
    )
    if "earlier" in runs:
        to_earlier = median_ratio(runs["ours"], runs["earlier"])
        met = met and to_earlier <= MOST_RATIO_TO_EARLIER
        line += f", {to_earlier:.2f} of the earlier build"
    agree = len({one.answer for own in runs.values() for one in own}) == 1
    print(f"{line}: {'answers differ' if not agree else 'ok' if met else 'target missed'}")
    return agree and met


def main() -> int:
    if len(sys.argv) > 2 or "--help" in sys.argv:
        print(__doc__, file=sys.stderr)
        return 2
    earlier = sys.argv[1] if len(sys.argv) == 2 else None
    subprocess.run(["cargo", "build", "--release", "--quiet", "--target-dir", "target"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        results = [compare(case, earlier, Path(folder)) for case in CASES]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
