"""Black Bolt."""
