"""Events, and the players whose lists each is on."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("circle", sa.String(16), index=True),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("listed", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    event = sa.ForeignKey("events.id", ondelete="CASCADE")
    op.create_table(
        "event_players",
        sa.Column("event", sa.String(16), event, primary_key=True),
        sa.Column("player", sa.String(64), primary_key=True, index=True),
    )
