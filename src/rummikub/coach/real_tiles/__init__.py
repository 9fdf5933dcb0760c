"""Questions about a game played with real tiles, asked of the rows as they lie.

An answer names a tile by its *place*: its index among all the tiles given, row after row. So it
tells twins apart, and a page can mark them on a photo.
"""
