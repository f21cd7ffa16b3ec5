"""A page's socket on a line that a test can cut."""


class Line:
    def __init__(self, page):
        self._works = True
        self._current = None
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, route):
        if not self._works:
            route.close(code=1011)
            return
        self._current = route
        route.connect_to_server().on_message(
            lambda message: self._current is route and self._works and route.send(message)
        )

    def cut(self):
        """From now on no answer arrives and no new socket opens. The open one still sends."""
        self._works = False

    def close(self):
        self._current.close(code=1011)

    def mend(self):
        self._current = None
        self._works = True
