"""The synthesiser's own process. Its argument is the engine, as MODULE:CLASS.

Each message is an order, or None to abandon the current one. Each reply is a sound file's bytes, or an error's text.
"""

import faulthandler
import os
import pkgutil
import queue
import sys

from voicehost.audio.child import before_reading_standard_input, join_parent
from voicehost.voice.engine import Engine, Order

_LONGEST_RENDER = 120  # seconds; ends a hung orphan on systems that have no signal for a parent's death


def serve(engine_name: str) -> None:
    """Render on the main thread, which macOS requires."""
    engine: Engine | None = None
    orders: queue.SimpleQueue[Order] = queue.SimpleQueue()

    def take(message: object) -> None:
        if isinstance(message, Order):
            orders.put(message)
        elif engine:
            engine.abandon()

    before_reading_standard_input()
    send = join_parent(take)
    while True:
        faulthandler.dump_traceback_later(_LONGEST_RENDER, exit=True)
        try:
            engine = engine or pkgutil.resolve_name(engine_name)()
            faulthandler.cancel_dump_traceback_later()
            order = orders.get()
            faulthandler.dump_traceback_later(_LONGEST_RENDER, exit=True)
            send(engine.render(order))
        except Exception as error:
            send(str(error) or type(error).__name__)
            if engine is None:
                os._exit(1)


if __name__ == "__main__":
    serve(sys.argv[1])
