"""The web server, which hosts the tables and answers the operations. See docs/architecture.md."""
