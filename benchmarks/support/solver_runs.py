"""Timing `solve` in a process of its own, so that no table is left over from an earlier run."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    seconds: float
    """Wall time of `solve`, with the compiled code loaded. Listing the codes and building the tables are counted."""
    total: int
    worst: int
    peak_megabytes: float
    """Of the whole process."""


def best_run(turns, level, strategy, **options):
    command = [sys.executable, "-m", __name__, json.dumps({"level": level, "strategy": strategy, **options})]
    return min(Run(*json.loads(subprocess.check_output(command))) for _ in range(turns))


def command_seconds(*arguments, env=None):
    """Wall time of a whole `codebreaker` command."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "codebreaker", *arguments], env=env, check=True, capture_output=True)
    return time.perf_counter() - start


def _peak_megabytes():
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset / 1e6
    if sys.platform == "linux":  # There, `ru_maxrss` would start from the parent's peak.
        return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text()).group(1)) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


if __name__ == "__main__":
    from codebreaker.solver import solve

    solve("2x2")  # Loads the modules and the compiled code, which the whole command's time covers.
    start = time.perf_counter()
    solution = solve(**json.loads(sys.argv[1]))
    print(json.dumps(Run(time.perf_counter() - start, solution.total, solution.worst, _peak_megabytes())))
