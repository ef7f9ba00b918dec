"""Reading and writing codes: `RGBY`, `r g b y`, `[Red, Blue, Red, Red]`, `Re _ Bl _`, `1,2,1,3`."""

import operator
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypedDict

from codebreaker.english import listed
from codebreaker.rules.editions import Colour, Noun
from codebreaker.rules.errors import IllegalMoveError, UnreadableError, quoted
from codebreaker.rules.feedback import EMPTY, Code, Feedback, Row
from codebreaker.rules.legality import check_length
from codebreaker.rules.levels import Level, get_level

LONGEST_TEXT = 500
"""The most characters in a code, a row or a command."""

PALETTE_DIGITS = "_1234567890"
"""Each colour's number in the palette as one character, after the empty slot."""

EMOJI = {
    emoji: name
    for name, shapes in {
        "red": "🔴🟥",
        "orange": "🟠🟧",
        "yellow": "🟡🟨",
        "green": "🟢🟩",
        "blue": "🔵🟦",
        "purple": "🟣🟪",
        "brown": "🟤🟫",
        "black": "⚫⬛",
        "white": "⚪⬜",
    }.items()
    for emoji in shapes
}

WORD = re.compile(r"""[^\s,/\-\[\](){}<>"'`]+""")
"""A run of pegs: whatever stands between separators, brackets and quotes."""

# What phones and word processors put in place of the keys that were pressed, and what they add unseen.
TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad\ufe0e\ufe0f\u20e3", "")
    | {"\u3001": ",", "\u3002": "."}
)


class RowJson(TypedDict):
    guess: str
    exact: int
    misplaced: int | None


def tidy(text: str) -> str:
    """Typed text in plain characters, without the space around it or a closing full stop."""
    text = text.strip()
    if len(text) > LONGEST_TEXT:
        raise UnreadableError("too_long", f"{quoted(text)} is too long; the limit is {LONGEST_TEXT} characters.")
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(TYPOGRAPHY).strip()
    return text.removesuffix(".").rstrip()


def read_code(level: str | Level, text: str) -> Code:
    """Read a whole row of pegs, written with the level's labels, colour names or palette digits."""
    level = get_level(level)
    code = read_colours(level, text)
    check_length(level, code)
    return code


def read_colours(level: Level, text: str) -> Code:
    """Read any number of pegs."""
    words = WORD.findall(join_names(level, tidy(text)).rstrip("\"'`])}>").removesuffix("."))
    if not words:
        raise UnreadableError(
            "no_code", f"There are no {level.words.colour.many} to read; write them like {example_code(level)}."
        )
    return tuple([colour for word in words for colour in read_word(level, word)])


def join_names(level: Level, text: str) -> str:
    """The text with each name of several words, such as a player's own `light blue`, as one word."""
    for colour in level.own_pegs:
        if " " in colour.name:
            text = re.sub(colour.name.replace(" ", "[ -]+"), colour.name.replace(" ", ""), text, flags=re.IGNORECASE)
    return text


def read_word(level: Level, word: str) -> list[int]:
    """Read pegs that are run together, taking the longest spelling first."""
    pattern, meanings = _spellings(_known(level), level.colours)
    colours = []
    for spelling in _own_labels(level, word) or pattern.findall(word.lower()):
        meaning = meanings.get(spelling, ())
        if len(meaning) != 1 or meaning[0] > level.colours:
            raise _refusal(level, word, spelling)
        colours.append(meaning[0])
    return colours


def _own_labels(level: Level, word: str) -> list[str] | None:
    """The word as a whole row of labels. A player's own may happen to spell a name, as `Re` and `Db` begin `red`."""
    if not level.own_pegs:
        return None
    labels = [colour.label for colour in level.own_pegs]
    parts = [word[at : at + len(labels[0])] for at in range(0, len(word), len(labels[0]))]
    return [part.lower() for part in parts] if len(parts) == level.pegs and set(parts) <= set(labels) else None


def as_colours(level: Level, code: str | Iterable[int]) -> Code:
    """Take a code from Python, where it may be text or numbers."""
    if isinstance(code, str):
        return read_colours(level, code)
    try:
        return tuple(map(operator.index, code))
    except TypeError:
        raise UnreadableError(
            "no_code", f"A code is text such as {example_code(level)}, or a sequence of whole numbers."
        ) from None


def write_code(level: str | Level, code: Iterable[int], separator: str = "") -> str:
    """Write a code with the level's labels, and `_` for an empty slot."""
    level = get_level(level)
    labels = _labels(level.palette)
    try:
        return separator.join([labels[colour] for colour in code])
    except KeyError as error:
        raise IllegalMoveError(
            "colour_not_in_level", f"There is no colour {error}; this level has colours 1 to {level.colours}."
        ) from None


def write_digits(code: Iterable[int]) -> str:
    """Write a code as palette digits, which every level reads in its edition's pegs."""
    return "".join([PALETTE_DIGITS[colour] for colour in code])


def write_feedback(counts: Feedback) -> str:
    """`2,1`, or `2` on an exact-only level."""
    return ",".join(map(str, counts.given))


def write_json_row(row: RowJson) -> str:
    return f"{row['guess']}:{write_feedback(Feedback(row['exact'], row['misplaced']))}"


def named_counts(nouns: Iterable[Noun], counts: Feedback) -> list[str]:
    """`2 exact` and `1 misplaced`."""
    return [noun.counted(count) for noun, count in zip(nouns, counts.given, strict=False)]


def row_json(level: Level, row: Row) -> RowJson:
    return {"guess": write_code(level, row.guess), "exact": row.exact, "misplaced": row.misplaced}


def example_code(level: Level) -> str:
    return write_code(level, [slot % level.colours + 1 for slot in range(level.pegs)])


def palette_key(level: Level) -> str:
    """`R red, G green, ...`, or `1, 2, ...` where the pegs have no colours."""
    return ", ".join([f"{label} {name}" if level.coloured else label for name, label in level.palette])


def _known(level: Level) -> tuple[Colour, ...]:
    """The level's colours, then those of its edition that it lacks."""
    return level.own_pegs or level.edition.palette


@lru_cache(maxsize=64)
def _labels(palette: tuple[Colour, ...]) -> dict[int, str]:
    return {EMPTY: "_"} | {number: colour.label for number, colour in enumerate(palette, 1)}


@lru_cache(maxsize=64)
def _spellings(known: tuple[Colour, ...], colours: int) -> tuple[re.Pattern[str], dict[str, tuple[int, ...]]]:
    """A pattern that cuts a word into spellings, and the colours that each spelling may mean.

    Names and labels come from the whole edition, so that one which the level lacks is refused and not split into
    letters. Initials come from the level alone, and give way to labels. Palette digits are read only for pegs with
    colours: on a board of digits or letters, a digit that is not on it is a slip.
    """
    meanings: dict[str, tuple[int, ...]] = {"_": (EMPTY,)}
    for number, colour in enumerate(known[:colours], 1):
        initial = colour.name[0].lower()
        meanings[initial] = (*meanings.get(initial, ()), number)
    for number, (name, label) in enumerate(known, 1):
        meanings[label.lower()] = (number,)
        if name != label:
            emoji = [emoji for emoji, meant in EMOJI.items() if meant == name]
            meanings |= dict.fromkeys((name.replace(" ", ""), PALETTE_DIGITS[number], *emoji), (number,))
    return re.compile("|".join([*sorted(meanings, key=len, reverse=True), "."]), re.DOTALL), meanings


def _refusal(level: Level, word: str, spelling: str) -> UnreadableError | IllegalMoveError:
    pattern, meanings = _spellings(_known(level), level.colours)
    if any(part not in meanings for part in pattern.findall(word.lower())):
        colour = level.words.colour.one
        return UnreadableError("unknown_colour", f"Unknown {colour} in {quoted(word)}; use {palette_key(level)}.")
    meant = [_known(level)[number - 1] for number in meanings[spelling]]
    if len(meant) > 1:
        return UnreadableError(
            "ambiguous_colour",
            f"{spelling.upper()} could be {listed((colour.name for colour in meant), 'or')}; "
            f"write {listed((colour.label for colour in meant), 'or')}.",
        )
    return IllegalMoveError(
        "colour_not_in_level", f"This level has no {meant[0].name} ({meant[0].label}); use {palette_key(level)}."
    )
