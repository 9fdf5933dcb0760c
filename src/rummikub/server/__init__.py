"""The web server: routes, live tables and storage."""
