"""`rummikub join`: a bot as a client of docs/protocol.md."""
