"""The cards, one module or package per set.

`known.tsv` names every card, and `undeclared.tsv` has the facts of those that are not playable.
"""
