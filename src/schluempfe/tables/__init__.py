"""Games with the people at them. Nothing here knows a socket, a database or a process."""
