"""Players, their games, careers and ratings, and circles with their ledgers.

It is fed by the tables' events, and does no I/O: the server and the app each store what it gives.
"""
