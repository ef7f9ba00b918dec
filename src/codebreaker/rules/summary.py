"""A level's rules, as data and in words."""

from codebreaker.rules.commands import COMMANDS
from codebreaker.rules.english import counted
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import example_code, palette_key
from codebreaker.rules.points import points_rule


def level_json(level: Level) -> dict[str, object]:
    return {
        "id": level.id,
        "title": level.title,
        "pegs": level.pegs,
        "colours": level.colours,
        "max_rows": level.max_rows,
        "max_copies": level.max_copies,
        "secret_count": level.secret_count,
        "palette": [colour._asdict() for colour in level.palette],
    }


def copies_rule(level: Level) -> str:
    if level.max_copies == level.pegs:
        return "Colours may repeat, in the secret and in a guess."
    if level.max_copies == 1:
        return "No colour repeats in the secret; a guess may repeat colours."
    return f"The secret has at most {level.max_copies} of any colour; a guess may have more."


def rules_text(level: Level) -> str:
    """Enough to play from, for a person or a model."""
    lines = [
        f"Find the secret row of {level.pegs} pegs within {counted(level.max_rows, 'guess', 'guesses')}.",
        f"Colours: {palette_key(level)}.",
        copies_rule(level),
        "Each guess earns two counts: exact (right colour, right slot) and misplaced (right colour, other slot). "
        "Each peg counts once at most, and the counts do not say which pegs earned them.",
        "A guess may leave slots empty (write _), except on the final row." if level.edition.empty_slots else None,
        points_rule(level),
        f"Write a code with labels or colour names, like {example_code(level)}. Commands:",
        *(f"  {usage:<14} {effect}" for usage, effect in COMMANDS.items()),
        "Part several commands with semicolons. If one is refused, none is carried out and no row is spent.",
    ]
    return "\n".join(line for line in lines if line)
