"""A club night or a championship: rounds at many tables, with real tiles or online."""
