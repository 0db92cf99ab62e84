"""The baseline for the proxy: copies bytes between two local ports, and reads none of them."""

import socket
import sys
import threading
from contextlib import suppress

_HOST = "127.0.0.1"


def _copy(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(256 * 1024):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def _serve(client: socket.socket, upstream: int) -> None:
    with client, socket.create_connection((_HOST, upstream)) as server:
        for end in (client, server):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        back = threading.Thread(target=_copy, args=(server, client))
        back.start()
        _copy(client, server)
        back.join()


def main(port: int, upstream: int) -> None:
    with socket.create_server((_HOST, port)) as listener:
        while True:
            threading.Thread(target=_serve, args=(listener.accept()[0], upstream)).start()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
