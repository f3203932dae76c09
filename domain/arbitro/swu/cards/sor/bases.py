"""Bases."""

from arbitro.swu.vocabulary.card_types import base

COMMAND_CENTER = base("SOR_023", "Command Center", hp=30, aspects=["command"])

ADMINISTRATORS_TOWER = base("SOR_029", "Administrator's Tower", hp=30, aspects=["cunning"])
