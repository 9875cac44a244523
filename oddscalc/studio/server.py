"""Starting and stopping the studio."""

import logging
import secrets
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import waitress

from oddscalc.errors import Refusal
from oddscalc.files import check_writable
from oddscalc.studio import limits
from oddscalc.studio.app import make_app
from oddscalc.studio.editor import Editor
from oddscalc.studio.guard import guard
from oddscalc.studio.memory import USUAL_FILE, Memory
from oddscalc.studio.workers import TaskRunner

LOOPBACK = "127.0.0.1"
_THREADS = 16
"""Most of these threads only wait for a worker."""
_RUNNERS = {
    "house": (limits.ANSWER_SECONDS, None),
    "bet": (limits.ANSWER_SECONDS, 1),
    "answer": (limits.ANSWER_SECONDS, 1),
    "table": (limits.ANSWER_SECONDS, 2),
    "best": (limits.PREVIEW_SECONDS, 2),
    "preview": (limits.PREVIEW_SECONDS, 4),
    "download": (limits.DOWNLOAD_SECONDS, 0),
}
"""The time limit and the grace of each. With one apiece, no kind of work stops another."""


class Server(NamedTuple):
    address: str
    run: Callable[[], None]
    """Serves until Ctrl-C."""


@contextmanager
def serving(house_file: Path | None, port: int) -> Iterator[Server]:
    """With no file, it opens the one in this folder that was last worked on."""
    house_file = house_file or Path(Memory(Path.cwd()).last_table or USUAL_FILE)
    path = house_file.resolve()
    if path.suffix.lower() != ".toml":
        raise Refusal(f"{house_file} is no house file. Give a name that ends in .toml.")
    check_writable(path.parent)
    with ExitStack() as stack:
        try:
            listener = stack.enter_context(socket.create_server((LOOPBACK, port)))
        except OSError:
            raise Refusal(f"Port {port} is taken. Give another, or leave out --port.") from None
        runners = {
            name: stack.enter_context(closing(TaskRunner(seconds, grace)))
            for name, (seconds, grace) in _RUNNERS.items()
        }
        app, token = make_app(Editor(path, runners["house"]), runners), secrets.token_urlsafe(24)
        port = listener.getsockname()[1]
        guard(app, token, port)
        logging.getLogger("waitress").setLevel(logging.ERROR)
        # Nothing is spilled to a temporary file.
        room = {"inbuf_overflow": 2 * limits.UPLOAD_BYTES, "outbuf_overflow": 1 << 30}
        server = waitress.create_server(
            app,
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=limits.UPLOAD_BYTES,
            **room,
        )
        yield Server(f"http://{LOOPBACK}:{port}/?token={token}", server.run)
