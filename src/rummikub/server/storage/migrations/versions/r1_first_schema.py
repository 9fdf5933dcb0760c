"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    def code() -> sa.Column[str]:
        table = sa.ForeignKey("tables.code", ondelete="CASCADE")
        return sa.Column("code", sa.String(16), table, primary_key=True)

    op.create_table(
        "tables",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("turn", sa.Integer),
        sa.Column("has_result", sa.Boolean, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "devices", code(), sa.Column("device", sa.String(64), primary_key=True, index=True)
    )
    op.create_table(
        "record_parts",
        code(),
        sa.Column("game", sa.Integer, primary_key=True),
        sa.Column("part", sa.Integer, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )
