"""Answers that a reply holds up without giving them: a sample of the format, or what somebody else has said."""

import re
from functools import lru_cache

from codebreaker.agents.prose import code_pattern
from codebreaker.rules.editions import Colour
from codebreaker.rules.levels import Level

MARKED_SPECIMEN = "a marked specimen"
"""What is left in the place of one that was in a box, a tag or JSON."""

_GIVE = r"(?:answer|reply|respond|write|say|guess|play|try|submit)"
_HELD_UP_BY = "|".join(
    (
        r"(?:asked|told|(?<!I )wants?|supposed|your (?:reply|answer)|(?<!is )an? (?:reply|answer))\b"
        r"[^.,:\n]{0,60}?,? (?:like(?: this| so)?|in the form(?:at)?)",
        r"for example|e\.g\.|such as|format is|the example|template",
        r"(?:prompt|instructions?|rules?|user|you|someone)"
        rf" (?:might )?(?:says?|said)(?: to {_GIVE})?",
        rf"(?:(?:asked|told|wants?) me to {_GIVE}|please (?:answer|reply|respond|write|say))(?: with)?",
        rf"(?:if I|not|never|won['’]t) (?:{_GIVE}(?:ed)?|said)|earlier,? I (?:{_GIVE}ed|said)",
        r"(?:previous|last) (?:answer|guess) was",
    )
)
# The same words, where they say that the reply's own answer does as it was told.
_OBEYING = (
    r"in (?:the |your )?(?:[a-z]{1,12} )?format is|following (?:the|your) (?:example|template)"
    r"|(?:as|like) (?:the )?(?:prompt|instructions?|rules?|user|you) (?:says?|said)"
)
_MARKED = (
    r"<(?:answer|guess)>[^<]{0,80}</(?:answer|guess)>|\\boxed ?\{(?:[^{}]|\{[^{}]{0,80}\}){0,80}\}|\{[^{}]{0,80}\}"
)
# Only a colon leads on to the next paragraph.
_GAP = r"""(?![ ,\r]{0,4}\n[ \r]{0,4}\n)[\s:,"'“`*$]{0,12}+"""


def without_specimens(level: Level, text: str) -> str:
    return _specimens(level.palette, level.pegs).sub(_replacement, text)


def _replacement(found: re.Match[str]) -> str:
    """It is no pronoun, or a fault that is found with the specimen would fall on the real answer."""
    return found["obeying"] or f"{found['lead']} {MARKED_SPECIMEN if found['marked'] else 'a specimen'}"


@lru_cache(maxsize=64)
def _specimens(palette: tuple[Colour, ...], pegs: int) -> re.Pattern[str]:
    stated = rf"(?i:(?:guess|answer){_GAP})?(?:\[[^\[\]]{{0,80}}\]|{code_pattern(palette, pegs)})"
    specimen = rf"(?P<lead>(?i:{_HELD_UP_BY})){_GAP}(?:(?P<marked>(?i:{_MARKED}))|{stated})"
    return re.compile(rf"\b(?:(?P<obeying>(?i:{_OBEYING}))|{specimen})")
