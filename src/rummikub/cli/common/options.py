"""The options that several commands share."""

import click

rule_option = click.option(
    "--rule", metavar="NAME=VALUE", multiple=True, help="A house rule. May be repeated."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON.")
batch_option = click.option(
    "--batch", metavar="FILE", help="Answer each line of a JSON Lines file; - for stdin."
)
position_option = click.option(
    "--position", metavar="TEXT", help='A whole position, such as "rack: r4 k9; table: r1 r2 r3".'
)
svg_option = click.option("--svg", metavar="FILE", help="Also draw the outcome, in this file.")
rack_option = click.option("--rack", help='The rack, such as "r5 r6 j".')
table_option = click.option("--table", default="", help='The table, such as "r1 r2 r3 / k7 b7 o7".')
opening_option = click.option("--opening", is_flag=True, help="The player has not opened yet.")


database_option = click.option(
    "--db", help="An SQLite file, or a postgresql:// URL.", envvar="RUMMIKUB_DB", show_envvar=True
)
