"""`codebreaker export-site`"""

import contextlib
import re
import shutil
from pathlib import Path
from typing import Annotated

import typer

from codebreaker.cli.options import JsonOption
from codebreaker.cli.output import print_json, printable
from codebreaker.page.site import RELEASES, SiteFile, site_files
from codebreaker.rules.errors import CodeBreakerError

_VERSION = re.compile(r"[0-9a-f]{10}")


def command(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write; it is made if need be.")],
    as_json: JsonOption = False,
) -> None:
    """Write the browser game as files for any static host."""
    files = list(site_files(with_server=False))
    try:
        _check_nothing_is_lost(directory, files)
        for file in files:
            target = directory / file.path
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(file.content)
    except OSError as error:
        raise CodeBreakerError("cannot_write", f"Cannot write to {directory}: {error.strerror}.") from None
    _remove_earlier_releases(directory, files)
    if as_json:
        print_json({"directory": str(directory), "files": [file.path for file in files]})
    else:
        print(printable(f"Wrote {len(files)} files to {directory}; publish that folder on any static host."))


def _check_nothing_is_lost(directory: Path, files: list[SiteFile]) -> None:
    """An earlier export may be replaced, but not somebody's own site."""
    index = directory / "index.html"
    if index.is_file() and b"<title>Code Breaker</title>" in index.read_bytes():
        return
    for file in files:
        target = directory / file.path
        if target.is_file() and target.read_bytes() != file.content:
            raise CodeBreakerError("folder_in_use", f"{target} belongs to another site; choose an empty folder.")


def _remove_earlier_releases(directory: Path, files: list[SiteFile]) -> None:
    for release in (directory / RELEASES).iterdir():
        current = any(file.path.startswith(f"{RELEASES}/{release.name}/") for file in files)
        if _VERSION.fullmatch(release.name) and not current:
            with contextlib.suppress(OSError):
                shutil.rmtree(release)
