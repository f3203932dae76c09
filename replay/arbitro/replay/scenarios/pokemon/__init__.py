"""Recorded cases of the Pokémon TCG."""
