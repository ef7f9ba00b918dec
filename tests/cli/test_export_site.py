import re
import shlex
from pathlib import Path

from tests.support.commands import json_from, refusal_from, run_codebreaker


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_an_export_replaces_an_earlier_one_and_keeps_other_files(tmp_path):
    written = set(json_from("export-site", tmp_path)["files"])
    assert written == files_in(tmp_path) > {"index.html", "worker.js"}
    for path in ("release/0123456789/main.js", "release/notes/a.txt", "CNAME"):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text("")
    assert run_codebreaker("export-site", tmp_path).returncode == 0
    assert files_in(tmp_path) == written | {"release/notes/a.txt", "CNAME"}


def test_another_site_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("<title>Mine</title>")
    assert "belongs to another site" in refusal_from("export-site", tmp_path)
    assert files_in(tmp_path) == {"index.html"}


def test_a_folder_that_cannot_be_made_is_refused(tmp_path):
    (tmp_path / "file").write_text("")
    assert refusal_from("export-site", tmp_path / "file").startswith("Cannot write to")


def test_the_command_in_the_docs_runs(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "page.md").read_text(encoding="utf-8")
    [command] = re.findall(r"^codebreaker (.*)$", manual, re.MULTILINE)
    assert run_codebreaker(*shlex.split(command), cwd=tmp_path).returncode == 0
    assert (tmp_path / "site" / "index.html").is_file()
