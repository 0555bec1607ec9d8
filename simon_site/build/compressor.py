"""Compresses a file with Zstandard.

    compressor.py IN OUT LEVEL

This script runs inside Pyodide, since Zstandard came only with Python 3.14.
"""

import sys
from pathlib import Path

if sys.version_info >= (3, 14) and __name__ == "__main__":
    from compression import zstd

    source, out, level = sys.argv[1:]
    Path(out).write_bytes(zstd.compress(Path(source).read_bytes(), int(level)))
