#!/usr/bin/env python3
"""Compare `logjump solve` with a baseline, as whole processes: benches/compare.py BASELINE

BASELINE is any program that reads a Baekjoon 1600 input and prints the answer. The two take turns
on the same maps, and the median of the ratios of each pair is reported. The exit status is 1 if
an answer differs or a target is missed. Needs a Unix, for the peak memory.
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


class Case(NamedTuple):
    side: int
    walls: float
    pairs: int
    most_ratio: float
    most_megabytes: int


class Run(NamedTuple):
    answer: bytes
    seconds: float
    megabytes: float


CASES = [
    Case(200, 0.0, 41, 0.5, 32),
    Case(200, 0.2, 41, 0.5, 32),
    Case(632, 0.0, 11, 0.8, 260),
    Case(632, 0.2, 11, 0.8, 260),
]


def write_map(path: Path, case: Case) -> None:
    dice = random.Random(1600)
    corners = {(0, 0), (case.side - 1, case.side - 1)}
    with path.open("w") as file:
        print(f"30\n{case.side} {case.side}", file=file)
        for row in range(case.side):
            walls = (dice.random() < case.walls and (row, col) not in corners for col in range(case.side))
            print(*map(int, walls), file=file)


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


def compare(baseline: list[str], path: Path, case: Case) -> bool:
    write_map(path, case)
    logjump = [str(ROOT / "target/release/logjump"), "solve"]
    pairs = [(run(logjump, path), run(baseline, path)) for _ in range(case.pairs)]
    ratio = statistics.median(ours.seconds / theirs.seconds for ours, theirs in pairs)
    own, other = (statistics.median(one.seconds for one in side) * 1000 for side in zip(*pairs))
    megabytes = max(ours.megabytes for ours, _ in pairs)
    agree = all(ours.answer == theirs.answer for ours, theirs in pairs)
    met = ratio <= case.most_ratio and megabytes <= case.most_megabytes
    verdict = "answers differ" if not agree else "ok" if met else "target missed"
    print(
        f"{case.side}x{case.side}, {case.walls:3.0%} walls: {own:6.1f} ms against {other:6.1f} ms,"
        f" ratio {ratio:.2f}, {megabytes:3.0f} MB: {verdict}"
    )
    return agree and met


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        results = [compare(sys.argv[1:], Path(folder, "map.txt"), case) for case in CASES]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
