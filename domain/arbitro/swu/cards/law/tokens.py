"""Tokens."""

from arbitro.swu.vocabulary.card_types import token

CREDIT_TOKEN = token("LAW_T01", "Credit", traits=["supply"])
