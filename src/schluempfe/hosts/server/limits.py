"""How much the server takes. docs/hosting.md lists it for users."""

import sys
from dataclasses import dataclass

from schluempfe.tables.limits import Limits, Rate


@dataclass
class ServerLimits(Limits):
    request_seconds: float = 30.0  # to send a request's head, and again for its body
    # Sockets and plain requests. On Windows the event loop can watch only 512.
    connections: int = 450 if sys.platform == "win32" else 8000
    sockets: int = 5000
    sockets_per_address: int = 200
    unsent_messages: int = 200
    requests: Rate = (1000, 50.0)  # per address
    file_cost: float = 0.1  # of a request
