"""The cards, a package to a set. `known.tsv` names every card and its reprints."""
