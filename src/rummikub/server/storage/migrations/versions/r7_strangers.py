"""Find a game: its queue, its tables, and whom each player avoids."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.add_column(
        "tables",
        sa.Column("is_among_strangers", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "queue",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("player", sa.String(64), nullable=False),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("rating", "since", "heard")),
        sa.Column("shows_name", sa.Boolean, nullable=False),
        sa.Column("accepts_computers", sa.Boolean, nullable=False),
    )
    op.create_table(
        "avoidances",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("avoided", sa.String(64), nullable=False, index=True),
    )
