"""The messages of a table's line. The page's types are generated from these."""
