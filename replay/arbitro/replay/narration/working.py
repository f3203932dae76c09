"""The arithmetic behind a number: "(60 + 30 Premium Power Pro) × 2 Weakness = 180"."""

from collections.abc import Sequence

from arbitro.kernel.messages import Term
from arbitro.replay.narration.script import rule_number
from arbitro.replay.narration.voice import Voice


def working_in_words(voice: Voice, working: Sequence[Term], result: int) -> str:
    """Empty for a number that is simply as printed."""
    terms = [term for term in working[1:] if term.value or term.operation != "add"]
    if not terms:
        return ""
    words, is_sum = str(working[0].value), False
    for term in terms:
        step = f"{abs(term.value)} {_reason(voice, term)}".strip()
        if term.operation == "add":
            words += f" − {step}" if term.value < 0 else f" + {step}"
        elif term.operation == "multiply":
            words = f"({words}) × {step}" if is_sum else f"{words} × {step}"
        else:
            words += f" → {step}"
        is_sum = term.operation == "add"
    return words if terms[-1].operation == "set" else f"{words} = {result}"


def _reason(voice: Voice, term: Term) -> str:
    if rule := voice.script.rules.get(rule_number(term.cause)):
        return voice.say(rule)
    return voice.script.source(voice, term.cause) if term.cause.card else term.cause.rule
