from tests.in_memory import guest, host, house, stranger

__all__ = ["guest", "host", "house", "stranger"]
