"""The `rummikub` command, one subcommand a file."""
