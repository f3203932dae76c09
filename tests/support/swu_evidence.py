"""Saying which card a test is about."""


def about(*card_ids):
    """The test is evidence for these cards: it must fail when any one of them loses its text."""

    def mark(test):
        test.about = card_ids
        return test

    return mark
