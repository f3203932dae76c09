"""Star Wars: Unlimited. Rule numbers are those of the Comprehensive Rules 8.0."""
