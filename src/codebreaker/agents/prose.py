"""Telling the code that a reply's sentences announce from the codes that they only mention."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from codebreaker.agents.afterthoughts import is_past, words
from codebreaker.rules.editions import Colour
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.feedback import Code
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import read_code

_CONTEXT = 120
"""How many characters on each side of a code can bear on its meaning."""
_MOST_SENTENCES = 2000
"""How many sentences may follow an answer that is not marked."""

_SENTENCE = re.compile(r"(?:\[[^\[\]]{0,200}+\]|[^\n.!?]|[.!?](?=[^\s.!?]))++")
_LINE_AFTER_COLON = re.compile(r":[ \t\r]*+\n\s*+(?![+-] |\d{1,2}[.)] )")
_BULLET = re.compile(r"""[\s>#"'+-]*+(?:\d{1,2}\) )?""")
_EMPHASISED_HEADING = words(r"\b(_{1,3})((?:[a-z]{1,12} ){0,3}(?:guess|answer)(?: \d{1,2})?:?)\1")
_EMPHASISED_SENTENCE = words(r"(_{1,3})((?:[a-z]{1,12} ){0,3}guess\b.*)\1")
_FOR_EXAMPLE = words(r"\be\.g\.")
_ASIDE = words(
    r"\b(guess|answer|move)(?:, [^,.\n]{1,80},| \([^()\n]{1,40}\)| here| now| then| therefore| this time"
    r"| (?:for )?(?:this|the next) [a-z]{3,7}| for [a-z]{3,7} \d{1,2})(?= is\b| will be\b| ?:)"
)
_AS_ASKED = words(r"\bin the (?:requested|required) format\b")
# What follows from a case that is known to be false is no longer supposed.
_CONCLUSION = words(r"(\bwould\b[^.\n]{0,80}?)[,;] so (?=my (?:\w+ )?(?:guess|answer) is\b|I(?: will|['’]ll)\b)")
_ADVERB = words(r"\b(is|be),? (?:therefore|then|thus|now|simply),?(?=[ :])")

_STATEMENT = words(
    r"(?:^|: )(?:(?:(?:my|our|the|first|second|third|next|new|best|final) ){0,3}+(?:guess|answer)(?: #?\d{1,2})?"
    r"(?: is\b:?| ?:)|(?:(?:I['’]ll|I will|(?P<trying>let['’]s|let me)) )?guess(?![a-z0-9]))"
)
_ANNOUNCING = words(
    r"\b(?:(?P<firm>answer|submit)|guess(?:ing)?|move|play(?:ing)?|try(?:ing)?|choose|pick|select|propose|suggest"
    r"|go(?:ing)? (?:with|for)|(?:start|open|begin) with|now|rather)"
    r"(?: #?\d{1,2})?(?: (?:is|will be|would be|should be|is going to be|next|this))?[\s:=\"'(→>-]*$"
    r"|\b(?P<found>secret(?: number)?|code|combination|solution) (?:is|must be)[\s:\"']*$"
)
_ANNOUNCED_AFTER = words(r"(?:is|will be) (?:my|our|the) (?:(?:next|final|best) )?(?:guess|answer|move|secret)$")
_CLAUSE_BREAK = words(r"[,;]|\b(?:so|but|because|since|therefore|thus)\b")
_SUPPOSING = words(
    r"\b(?:if|unless|suppose|supposing|assume|imagine|hypothetically|otherwise|afterwards|after that|later"
    r"|for (?:example|instance)|an example|such as|not true)\b|^(?:then|say|(?:should|shall|can|could) (?:I|we))\b"
)
_NOT_THE_MOVE = words(
    r"\b(?:not|never|than|unlike|could|might|example|previous(?:ly)?|earlier|already|last|was|were|had|did|from"
    r"|tried|played|guessed|gave|got|earned|scored|show(?:s|ed)|row \d|candidates?|alternatives?|options?|remaining)\b"
    r"|n['’]t\b|\binstead of\b"
)
_NOT_A_STATEMENT = words(r"\b(?:example|option|alternative|candidate|format|previous(?:ly)?|earlier)\b[^:,]{0,12}$")
_SUBJECT = words(r"(?<!think )(?<!sure )(?<!suggested )\b(?:I|we|let['’]s|let me|my)\b")
_DECLINING = words(
    r"\b(?:not|cannot|never|no (?:point|need|use|sense|reason)|avoid|against|without|instead of|rather than"
    r"|mistake|useless|pointless|wasteful|unwise|wrong|bad|tempt(?:ed|ing)|refuse|option|format"
    r"|people|players|someone|friend|(?:he|she|they|Knuth) would"
    r"|was|were|thought about|thought of|considered)\b|n['’]t\b"
)
# Here "guess" is the name of a row, and no verb.
_ABOUT_A_ROW = words(
    r"\b(?:(?:against|in|from|of|by|after|about|per|on|at|check|test|verify|compare|consider|recall|given"
    r"|(?<!go )(?<!going )(?<!on )(?<!start )(?<!open )(?<!begin )(?<!proceed )with)"
    r"(?: (?:the|my|your|our))?|for(?: the)?)"
    r"(?: (?:first|second|third|fourth|fifth))? guess(?: #?\d{1,2})?[\s:\"'(]*$|\byour guess(?: is)?[\s:]*$"
)
_EXPLAINING = words(r"(?:this|that|it|these)\b")
_REMARK = words(
    r"""["']?(?:,? \(?(?:to|because|since|as|which|so|next|now|for|here|instead|this time|and see|[a-z]{2,}ing)\b"""
    r"| ?\((?!or\b)| [-#/]+ ?[a-z]|[,;:] (?:it|this|that)\b| ?-> (?:tests|tries)\b| ?[^\x00-\u024f])"
)
_PREDICATE = words(
    r"(?:is|are|would|will|could|can|cannot|does|has|gives|earns|scores|yields|fails|means|tells|only)\b"
)
_IN_A_REMARK = words(r"\((?![^()]*\b(?:or|maybe|perhaps|actually|rather|better|mean)\b)[^()]*+$")

_IN_A_REASON = words(r"\b(?:since|because)\b[^,;]*$")
_LIST_HEADING = words(r"\b(?:guesses|codes|rows|candidates|options|possibilities|history|so far): ")


class Claim(NamedTuple):
    """Words that may be the answer."""

    text: str
    force: Literal["announced", "listed", "offered", "named"]
    """A code is announced by its sentence, listed on a line of its own, offered in brackets or after a closing colon,
    or just named."""
    firm: bool = False
    """Whether it is given as the answer, and not as something to try."""
    rest: str = ""
    """Of its sentence."""
    sentence: int = 0


def sentences_of(text: str) -> list[str]:
    text = _ADVERB.sub(r"\1", _ASIDE.sub(r"\1", _FOR_EXAMPLE.sub("for example", text)))
    text = _CONCLUSION.sub(r"\1. ", _AS_ASKED.sub("as asked", text))
    text = _LINE_AFTER_COLON.sub(": ", _EMPHASISED_HEADING.sub(r"\2", text))
    found = (_BULLET.sub("", whole, count=1).rstrip() for whole in _SENTENCE.findall(text)[-_MOST_SENTENCES:])
    return [stressed[2] if (stressed := _EMPHASISED_SENTENCE.fullmatch(one)) else one for one in found if one]


def claims(level: Level, sentences: Sequence[str]) -> Iterator[Claim]:
    """From the last to the first, leaving out codes that belong to the past, a supposition or an explanation."""
    following = ""
    for number, sentence in reversed(list(_outside_lists(level, sentences))):
        for claim in _claims_in(level, sentence, following[:_CONTEXT]):
            yield claim._replace(sentence=number)
        following = sentence


def _outside_lists(level: Level, sentences: Sequence[str]) -> Iterator[tuple[int, str]]:
    """With their numbers. A list's first code has been joined to its heading, and the others are on their own."""
    in_list = False
    for number, sentence in enumerate(sentences):
        if not (in_list and code_or_none(level, sentence)):
            *heading, first = _LIST_HEADING.split(sentence[-_CONTEXT:])
            in_list = bool(heading and code_or_none(level, first))
            yield number, sentence


def opens_with_remarked_code(level: Level, text: str) -> bool:
    code = _codes_and_brackets(level.palette, level.pegs).match(text)
    return bool(code and _REMARK.match(text, code.end()))


def _claims_in(level: Level, sentence: str, following: str) -> Iterator[Claim]:
    if not sentence.istitle() and "[" not in sentence and code_or_none(level, sentence):
        if not is_past("", following):
            yield Claim(sentence, "listed", firm=True)
        return
    codes = list(_codes_and_brackets(level.palette, level.pegs).finditer(sentence))
    statement = _last_statement(sentence)
    stated, firm = (statement.end(), not statement["trying"]) if statement else (len(sentence), False)
    for code in reversed(codes):
        if statement and not _BULLET.sub("", sentence[stated : code.start()][:_CONTEXT], count=1):
            rest = sentence[code.end() :][:_CONTEXT] if code.start() >= stated else None
            if rest is not None and is_past(rest, following):
                return
            if rest and _REMARK.match(rest):
                yield Claim(_without_brackets(code[0]), "announced", firm, rest)
            break
        claim = _claim(sentence, code, following)
        explains = code is not codes[0] and _IN_A_REASON.search(
            sentence[max(0, code.start() - _CONTEXT) : code.start()]
        )
        if claim and not (explains and claim.force == "named"):
            yield claim
    if statement:
        # Whatever follows is the answer, even if the game will refuse it.
        yield Claim(f"guess {sentence[stated:].strip() or following}", "announced", firm)


def _last_statement(sentence: str) -> re.Match[str] | None:
    *_, last = None, *_STATEMENT.finditer(sentence)
    before = sentence[: last.start()][-_CONTEXT:] if last else ""
    return None if _SUPPOSING.search(before) or _NOT_A_STATEMENT.search(before) else last


def _claim(sentence: str, code: re.Match[str], following: str) -> Claim | None:
    before = sentence[max(0, code.start() - _CONTEXT) : code.start()]
    rest = sentence[code.end() : code.end() + _CONTEXT]
    after = rest.strip(" \"')_")
    lead, clause = _CLAUSE_BREAK.split(before)[-1], _CLAUSE_BREAK.split(after)[0].strip()
    text, bracketed = _without_brackets(code[0]), code[0].startswith("[")
    closes_after_colon = lead.rstrip().endswith(":") and not after
    if is_past(after, following):
        return None
    if not before.strip("_([") and not after:
        return Claim(text, "listed", firm=True)
    announcement = _ANNOUNCING.search(lead)
    if _SUPPOSING.search(sentence[: min(_CONTEXT, code.start())]) or _is_declined(lead, announcement):
        return None
    if _ANNOUNCED_AFTER.match(clause) or (bracketed and closes_after_colon):
        return Claim(text, "announced", True, rest)
    if announcement and not _PREDICATE.match(clause):
        return Claim(text, "announced", bool(announcement["firm"] or announcement["found"]), rest)
    if (_EXPLAINING.match(sentence) and not closes_after_colon) or _IN_A_REMARK.search(before):
        return None
    return Claim(text, "offered" if bracketed or closes_after_colon else "named", rest=rest)


def _is_declined(lead: str, announcement: re.Match[str] | None) -> bool:
    """Only the words near an announcement bear on it: "from row 1 I play" stands, and "I won't play" does not."""
    if not announcement:
        return bool(_NOT_THE_MOVE.search(lead))
    opening = lead[: announcement.start()]
    nearest, since_subject = " ".join(opening.split()[-2:]), _SUBJECT.split(opening)[-1]
    is_verb = not (announcement["found"] or announcement[0].lower().startswith("answer"))
    declined = is_verb and _DECLINING.search(since_subject)
    return bool(declined or _NOT_THE_MOVE.search(nearest) or _ABOUT_A_ROW.search(lead))


def code_or_none(level: Level, text: str) -> Code | None:
    try:
        return read_code(level, text.replace(" and ", " "))
    except CodeBreakerError:
        return None


def _without_brackets(text: str) -> str:
    return text.removeprefix("[").removesuffix("]")


def code_pattern(palette: tuple[Colour, ...], pegs: int) -> str:
    """In a sentence a label keeps its capitals, or "poor" would be a code. Some scripts put no space after a code."""
    names = "|".join(re.escape(colour.name) for colour in palette)
    labels = "|".join(re.escape(colour.label) for colour in palette)
    peg, gap = rf"(?:(?i:{names})|{labels})", r"(?:,? and |[ ,/-]{0,2})"
    return rf"(?<![^\W_]){peg}(?:{gap}(?:{peg}|_)){{{pegs - 1}}}(?![^\W_\u0e00-\uffff]|{gap}{peg}\b)"


@lru_cache(maxsize=64)
def _codes_and_brackets(palette: tuple[Colour, ...], pegs: int) -> re.Pattern[str]:
    return re.compile(rf"\[[^\[\]]*+(?:\]|$)|(?<!\d[ ,]){code_pattern(palette, pegs)}")
