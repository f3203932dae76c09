"""The cards, one module or package per set. `known.tsv` names every card, playable or not."""
