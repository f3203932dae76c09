"""Which Basic Pokémon each Stage 2 comes from. Its own card names only the Stage 1."""

from functools import cache
from importlib import resources


@cache
def basic_of_stage_2() -> dict[str, str]:
    """By name, for every known Stage 2."""
    text = resources.files("arbitro.pokemon.cards").joinpath("stage_2_lines.tsv").read_text("utf-8")
    return dict(line.split("\t") for line in text.splitlines()[1:])
