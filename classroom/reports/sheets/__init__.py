"""Draws pages and trees from plain values. Free of Django, so that it can run in its own process.

`lettering` measures text, `figures` holds shapes, and `pdf` and `svg` write them. The other
modules each lay out one thing.
"""
