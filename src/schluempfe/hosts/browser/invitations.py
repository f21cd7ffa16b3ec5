"""How another device finds a table that runs on this one."""

from schluempfe.tables.protocol.table import Advice, Audience


class AppInvitations:
    audience: Audience = "relay"

    def link(self, table_id: str, origin: str, key: str | None = None) -> str | None:
        """The page makes the link, since it holds the keys."""
        return None

    def advice(self, origin: str) -> list[Advice]:
        return []
