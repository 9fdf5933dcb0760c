"""Alembic runs this with the connection that `open_database` lends it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
