"""A program that behaves as cloudflared does, but whose "internet" is an HTTPS port on loopback.

It is run as `FOLDER ARGUMENT...`. SIGUSR1 makes it lose its connection, and SIGUSR2 regain it.
"""

import asyncio
import json
import os
import signal
import ssl
import sys
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

FOLDER, ARGUMENTS = Path(sys.argv[1]), sys.argv[2:]
ORIGIN = urlsplit(ARGUMENTS[ARGUMENTS.index("--url") + 1])
PROTOCOL = ARGUMENTS[ARGUMENTS.index("--protocol") + 1]
NAME = "some-four-odd-words.localhost"


def log(message):
    with suppress(BrokenPipeError):  # so that losing its parent is not what ends it
        os.write(2, f"2026-01-01T00:00:00Z INF {message}\n".encode())


def forwarded(head, visitor, host):
    """A request's head as Cloudflare passes it on."""
    first, *lines = head.decode().strip().split("\r\n")
    headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
    claimed = headers.get("x-forwarded-for")
    headers |= {
        "host": host,
        "cf-connecting-ip": visitor,
        "x-forwarded-for": f"{claimed}, {visitor}" if claimed else visitor,
        "x-forwarded-proto": "https",
        "connection": "upgrade" if "upgrade" in headers else "close",
    }
    return "\r\n".join([first, *map(": ".join, headers.items()), "", ""]).encode()


async def copy(reader, writer):
    with closing(writer), suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)


async def relay(from_visitor, to_visitor):
    with closing(to_visitor), suppress(OSError, asyncio.IncompleteReadError):
        visitor = to_visitor.get_extra_info("peername")[0]
        host = f"{NAME}:{to_visitor.get_extra_info('sockname')[1]}"
        head = await from_visitor.readuntil(b"\r\n\r\n")
        from_origin, to_origin = await asyncio.open_connection(ORIGIN.hostname, ORIGIN.port)
        to_origin.write(forwarded(head, visitor, host))
        await asyncio.gather(copy(from_visitor, to_origin), copy(from_origin, to_visitor))


async def main():
    trouble = (FOLDER / "trouble").read_text()
    run = {"pid": os.getpid(), "origin": ORIGIN.geturl(), "environment": dict(os.environ)}
    with (FOLDER / "runs").open("a") as runs:
        print(json.dumps(run | {"protocol": PROTOCOL}), file=runs)
    log("Terms of use (https://www.example.org/terms/) apply.")
    if trouble == "refused":
        sys.exit('failed to request quick Tunnel: Post "https://api.example.org/tunnel": no route')

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(FOLDER / "certificate.pem", FOLDER / "key.pem")
    edge = await asyncio.start_server(relay, "127.0.0.1", 0, ssl=tls)
    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGUSR1, log, "Retrying connection in up to 2s connIndex=0")
    loop.add_signal_handler(signal.SIGUSR2, log, "Registered tunnel connection connIndex=0")
    log(f"|  https://{NAME}:{edge.sockets[0].getsockname()[1]}    |")
    if trouble == "no udp" and PROTOCOL != "http2":
        log("Retrying connection in up to 2s connIndex=0")  # and so on, for minutes
    elif trouble != "blocked":
        log("Registered tunnel connection connIndex=0")
    await edge.serve_forever()


asyncio.run(main())
