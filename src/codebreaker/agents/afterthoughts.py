"""What the words after a code make of it: a row that was already marked, or an idea that was dropped."""

import re
from collections.abc import Sequence


def words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


_LONGEST_CODE = 80

_COUNT = r"(?:\d|no|zero|one|two|three|four|five|six)"
_KIND = (
    r"(?:(?:black|white|bull|cow|exact|misplaced|correct|right|wrong|partial|hit|blow)s?"
    r"(?: (?:peg|pin|position|place)s?)?|[abw])"
)
_PART = rf"(?:{_COUNT} ?{_KIND}|{_KIND} ?[:=] ?\d)"
_COUNTS = rf"(?:{_PART}(?:(?:,? and |[ ,;/]{{0,2}}){_PART})?|\d ?, ?\d)"
_LABEL = r"(?:(?:the|your|its) )?(?:result|feedback|response|score|outcome)(?: \d{1,2})?(?: ?[:=]| (?:was|is):?)"
_FEEDBACK = words(
    rf"[\W_]*+(?:{_LABEL} ?\W?(?:{_COUNT}|none\b|nothing\b|{_KIND}\b)"
    rf"|(?:(?:with|you said|(?:it|this|that|which) (?:gave|got|earned|scored)) )?{_COUNTS} ?(?:$|[),;|]))"
)
_PAST = words(r"[\s,]*+(?:which )?(?:(?:gave|got|earned|scored|was|had|showed|told|returned)\b|(?:-+>|=>|→) ?\W?\d)")

_OBJECTING = r"(?:but|however|wait|hmm+|oops|oh|actually|no)\b[\s,:-]*+"
_FAULT = (
    r"(?: guess| code| one)?(?:(?:['’]s| is| was| would be| seems)(?: also| clearly| still)?"
    r"(?: (?:wrong|no use|no good|useless|pointless|impossible|invalid|illegal|incorrect|inconsistent|ruled out"
    r"|a (?:mistake|contradiction|waste))|(?: not|n['’]t) (?:right|correct|possible|valid|legal|allowed|consistent))"
    r"| (?:does|will|wo|would|can|ca)(?: ?not|n['’]t) (?:work|fit|match|help|be (?:right|correct))"
    r"| (?:would )?(?:contradict|fail|violate|conflict)s?)\b(?!.{0,80}\b(?:but|yet)\b)"
)
_FAULT_NEXT = words(_FAULT)
_FAULT_OF_IT = words(rf"\b(?:that|this|it|which){_FAULT}")
_OPENS_WITH_FAULT = words(rf"\W*+(?:which|that|this|it)?{_FAULT}")
_ANY_FAULT = words(
    r"\b(?:contradiction|mismatch|inconsistent|fails|but we need|does(?: not|n['’]t) (?:fit|match|work))\b|[❌✗✘]"
)
_RULED_OUT = words(r"\b(?:already|(?:ruled|is|are) out|eliminated|excluded|not allowed|repeats)\b")
_OBJECTION = words(rf"\W*+{_OBJECTING}")
_HESITATION = words(r"\W*+(?:but )?(?:wait(?! for)|hmm+|oops|hold on|no(?=,))\b")
_RETRACTION = words(
    r"\b(?:(?:scratch|forget|ignore|disregard|cancel) (?:that|it)\W*(?:$|[,;)])|never mind|on second thoughts?\b"
    r"|take (?:that|it) back|let me (?:reconsider|rethink|start over)"
    r"|(?:no,? wait|wait,? no|actually,? no)(?:$|[^\w ]| -))|^\W*+(?:no|nope|no pegs)\W*$"
    r"|^no (?:code|number|secret|combination) (?:fits|matches)(?!.*\b(?:but|except|better)\b)"
)
_CONDITION = words(r"\b(?:if|unless|whether|otherwise|even)\b")
_BREAKS_OFF = words(
    r"(?:\b(?:then|but|so|and|or|if|the|a|is|are|be|with|to|of|not|against|because|since|gives|has|would"
    r"|let me|let['’]s)|(?<!feedback)(?<!result)[:,(=-])\s*+\Z"
)


def is_past(rest: str, following: str) -> bool:
    """Whether a code has its feedback: in the rest of its sentence, or as the sentence that follows."""
    return bool(_PAST.match(rest) or _FEEDBACK.match(rest) or _FEEDBACK.match(following))


def breaks_off(text: str) -> bool:
    return bool(_BREAKS_OFF.search(text[-40:].rstrip()))


def taken_back(code: str, after: Sequence[str], firm: bool) -> bool:
    """`after` is the rest of the code's sentence, and each later one.

    A firm answer is often followed by its reasons, which find fault with other things. So only a fault that is
    plainly its own counts against it. A code that is merely being tried falls to any fault or hesitation.
    """
    named = words(rf"(?<!\w){re.escape(code[:_LONGEST_CODE])}")
    for distance, sentence in enumerate(after):
        said = _CONDITION.split(sentence, maxsplit=1)[0]
        near, objects = distance <= 1, _OBJECTION.match(said)
        own_fault = any(_FAULT_NEXT.match(said, name.end()) for name in named.finditer(said))
        if _RETRACTION.search(said) or own_fault or (near and _OPENS_WITH_FAULT.match(said)):
            return True
        if (objects or not firm) and (_FAULT_OF_IT.search(said) or _ANY_FAULT.search(said)):
            return True
        if (near and objects and _RULED_OUT.search(said)) or (not firm and _HESITATION.match(said)):
            return True
    return False
