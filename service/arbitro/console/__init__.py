"""The judge's web console: static pages that call the public API from the browser."""

from arbitro.console.links import link
from arbitro.console.site import pages

__all__ = ["link", "pages"]
