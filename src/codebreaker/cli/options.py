"""Options that several commands share."""

from typing import Annotated

import typer

LevelOption = Annotated[
    str, typer.Option("--level", metavar="LEVEL", help="An id from `codebreaker levels`, or a custom level like 4x7.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value, and nothing else, on standard output.")]
