"""How rulings and events cite the rules."""

from functools import cache

from arbitro.kernel.messages import Cause


@cache
def cr(number: str) -> str:
    """A citation with its edition, since numbers move between editions."""
    return f"CR 8.0 {number}"


@cache
def by_rule(number: str) -> Cause:
    return Cause(cr(number))
