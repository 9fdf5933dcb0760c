"""A family or a club, and its ledger. Nothing here does I/O."""
