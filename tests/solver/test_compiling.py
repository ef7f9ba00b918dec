"""Compiling and caching, each time in fresh processes on a copy of the package that cannot be written to."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import codebreaker
from tests.solver import workout
from tests.support.commands import CODEBREAKER
from tests.support.installs import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows does not take its cache folder from the environment.")

SOLVE = [*CODEBREAKER, "solve", "--strategy", "minimax", "--json"]


def read_only_install(folder):
    """The environment for running such a copy. A file where each cache folder would go stops even root."""
    package = folder / "install" / "codebreaker"
    shutil.copytree(Path(codebreaker.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__", "page"))
    for module in list(package.rglob("__init__.py")):
        (module.parent / "__pycache__").touch()
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    home = str(folder / "home")
    return inherited | {"PYTHONPATH": str(package.parent), "HOME": home, "XDG_CACHE_HOME": home}


def start(command, env):
    return subprocess.Popen(command, env=env, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def finish(process):
    try:
        output, notices = process.communicate()
    finally:
        process.kill()
    assert process.returncode == 0, notices
    return json.loads(output), notices


def test_two_processes_compile_at_once_and_say_so_once_and_the_next_needs_no_compiling(tmp_path):
    env = read_only_install(tmp_path)
    for process in [start(SOLVE, env), start(SOLVE, env)]:
        result, notices = finish(process)
        assert (result["total"], notices.count("Compiling")) == (5801, 1)

    result, notices = finish(start([*SOLVE, "--level", "5x3", "--strategy", "optimal"], env))
    assert (result["secrets"], "Compiling" in notices) == (243, False)

    # The function that is cached is in search.py, but an edit to any file of the compiled code must retire it.
    with (tmp_path / "install/codebreaker/solver/compiled/kernel.py").open("a") as kernel:
        kernel.write("# edited\n")
    with start(SOLVE, env) as process:
        first_notice = process.stderr.readline()
        process.kill()
    assert first_notice.startswith("Compiling")


def test_with_bounds_checks_and_no_special_instructions_and_nowhere_to_cache_the_trees_are_the_same(tmp_path):
    env = read_only_install(tmp_path) | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CPU_NAME": "generic"}
    (tmp_path / "home").touch()
    result, notices = finish(start([sys.executable, "-m", "tests.solver.workout"], env))
    assert result["overruns_noticed"] == [True, True]
    assert result["trees"] == workout.trees()
    assert notices.count("set NUMBA_CACHE_DIR") == 1
