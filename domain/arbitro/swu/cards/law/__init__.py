"""A Lawless Time."""
