"""Answers that a reply holds up without giving them: a sample of the format, or what somebody else has said."""

import re
from functools import lru_cache

from codebreaker.agents.prose import code_pattern
from codebreaker.rules.editions import Colour
from codebreaker.rules.levels import Level

_GIVE = r"(?:answer|reply|respond|write|say|guess|play|try|submit)"
_HELD_UP_BY = "|".join(
    (
        r"(?:asked|told|wants?|supposed|your (?:reply|answer)|an? (?:reply|answer))\b[^.,:\n]{0,60}?,? "
        r"(?:like(?: this| so)?|in the form(?:at)?)",
        r"for example|e\.g\.|such as|the example|format is|template",
        rf"(?<!as )(?<!as the )(?:prompt|instructions?|rules?|user|you|someone)"
        rf" (?:might )?(?:says?|said)(?: to {_GIVE})?",
        rf"(?:(?:asked|told|wants?) me to|please) {_GIVE}(?: with)?",
        rf"(?:if I|not|never|won['’]t) (?:{_GIVE}(?:ed)?|said)|earlier,? I (?:{_GIVE}ed|said)",
        r"(?:previous|last) (?:answer|guess) was",
    )
)
_MARKED = (
    r"<(?:answer|guess)>[^<]{0,80}</(?:answer|guess)>|\\boxed ?\{(?:[^{}]|\{[^{}]{0,80}\}){0,80}\}|\{[^{}]{0,80}\}"
)
_GAP = r"""[\s:,"'“`*$]{0,12}+"""


def without_specimens(level: Level, text: str) -> str:
    return _specimens(level.palette, level.pegs).sub(r"\1 that", text)


@lru_cache(maxsize=64)
def _specimens(palette: tuple[Colour, ...], pegs: int) -> re.Pattern[str]:
    stated = rf"(?i:(?:guess|answer){_GAP})?(?:\[[^\[\]]{{0,80}}\]|{code_pattern(palette, pegs)})"
    return re.compile(rf"\b((?i:{_HELD_UP_BY})){_GAP}(?:(?i:{_MARKED})|{stated})")
