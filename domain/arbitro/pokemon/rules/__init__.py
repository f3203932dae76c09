"""The rules. They alone emit events, and they never name a card."""
