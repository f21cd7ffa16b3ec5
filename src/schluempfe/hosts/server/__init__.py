"""The service behind HTTP and sockets, with SQLite and worker processes."""
