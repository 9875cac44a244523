"""Long work on a real terminal."""

import os
import select
import signal
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty")
# No patience, so that the test waits for the status line and not for the clock.
SCRIPT = "from oddscalc.cli import main, status; status.PATIENCE = 0; main.main()"
LONG = ("odds", "70 nicks and 70 outs and 70 hard 8s before two 7s in a row")


def test_long_work_shows_progress_and_stops_cleanly_on_ctrl_c():
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-c", SCRIPT, *LONG],
        stdout=subprocess.PIPE,
        stderr=terminal,
        # A shell's background job would hand down a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        shown = b""
        while b"Listing states" not in shown and child.poll() is None:
            if select.select([screen], [], [], 0.1)[0]:
                shown += os.read(screen, 4096)
        child.send_signal(signal.SIGINT)
        assert child.communicate()[0] == b""
    while select.select([screen], [], [], 0.1)[0]:
        shown += os.read(screen, 4096)
    os.close(terminal)
    os.close(screen)
    assert child.returncode == 130
    assert b"Listing states" in shown
    assert shown.endswith(b" \rStopped.\r\n")
