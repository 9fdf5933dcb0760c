"""Which of many processes keeps each table."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("tables", sa.Column("keeper", sa.BigInteger))
