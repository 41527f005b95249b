from dicepress.model.table_rows import read_table


def rows(table):
    """Each row of an imported table as its lowest roll, its highest, and its cells."""
    return [(row.low, row.high, *row.cells) for row in read_table(table.title, table).rows]
