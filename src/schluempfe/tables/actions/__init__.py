"""What people and bots do at a table. The caller holds the table's lock."""
