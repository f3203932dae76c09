"""The Pokémon TCG. Rule labels such as EVO.2 are ours, and docs/pokemon-rules.md lists them."""
