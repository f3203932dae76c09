"""Reading history: narration, records, verification and scenarios."""
