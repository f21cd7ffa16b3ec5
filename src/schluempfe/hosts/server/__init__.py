"""The game in the browser: tables and seats, the store, HTTP and the socket."""
