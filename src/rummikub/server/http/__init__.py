"""What the routes have in common: checks, refusals, links and the client's files."""
