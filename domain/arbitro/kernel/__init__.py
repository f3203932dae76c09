"""What every game shares: cards and who sees them, decisions, chance, events, the aggregate."""
