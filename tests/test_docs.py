"""The manual stays true: its examples run, its links lead somewhere, and it leaves out no command or public name."""

import doctest
import re
import shlex
import subprocess

import pytest

import codebreaker
from tests.support.commands import command_options, run_codebreaker
from tests.support.installs import ROOT
from tests.support.servers import running_server

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def console_examples():
    """Each `$ command` in a console block, with the output shown, in which `...` stands for anything."""
    for page in PAGES:
        for block in re.findall(r"^```console\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE):
            for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
                yield pytest.param(command, shown, id=f"{page.name}: {command[:50]}")


@pytest.mark.parametrize(("command", "shown"), list(console_examples()))
def test_a_console_example_prints_what_it_shows(command, shown, tmp_path):
    program, *args = shlex.split(command)
    if program == "codebreaker":
        done = run_codebreaker(*args, cwd=tmp_path)
    else:
        with running_server(coach=True) as server:
            args = [arg.replace("http://127.0.0.1:8000", server.url) for arg in args]
            done = subprocess.run([program, *args], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert doctest.OutputChecker().check_output(shown.strip(), done.stdout.strip(), doctest.ELLIPSIS), done.stdout


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples_run(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of("README.md")] == []


def test_every_command_and_option_is_listed():
    table = text_of("docs/commands.md").split("\n## ")[0].splitlines()
    for command, options in command_options().items():
        (line,) = [line for line in table if re.match(rf"\| `{command}\b", line)]
        assert set(re.findall(r"--[a-z-]+", line)) == options, command


def test_every_public_name_is_described():
    assert [name for name in codebreaker.__all__ if f"| `{name}" not in text_of("docs/python.md")] == []


def test_the_table_of_levels_is_the_engines():
    for level in codebreaker.LEVELS.values():
        copies = "any" if level.max_copies == level.pegs else level.max_copies
        cells = f"`{level.id}`", level.pegs, level.colours, level.max_rows, copies, f"{level.secret_count:,}"
        assert " | ".join(map(str, cells)) in text_of("docs/rules.md")
