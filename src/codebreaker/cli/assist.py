"""`codebreaker assist`"""

from codebreaker.cli.options import JsonOption, LevelOption, RowFileOption
from codebreaker.cli.output import print_json
from codebreaker.rules.levels import get_level


def command(level: LevelOption = "classic", file: RowFileOption = None, as_json: JsonOption = False) -> None:
    """Get help with a real board, or hold a secret while the computer guesses."""
    from codebreaker.cli.assistant import Assistant
    from codebreaker.cli.coaching import gather_rows

    chosen = get_level(level)
    assistant = Assistant(chosen, gather_rows(chosen, (), file), as_json)
    assistant.run()
    if as_json:
        print_json(assistant.as_json())
