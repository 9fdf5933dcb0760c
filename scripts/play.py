"""Set up if need be, then run `rummikub` with the arguments given."""

import os
import signal
import subprocess
import sys

from environment import install, program

if __name__ == "__main__":
    install("--no-dev", "--compile-bytecode")
    command = [program("rummikub"), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game to handle
    sys.exit(subprocess.call(command))
