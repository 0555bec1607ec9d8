"""Copies a built site into a folder, and harms nothing else that is there.

Each export leaves a receipt that lists the files it wrote, with their hashes. A file is ours to
replace or remove only while the receipt has its hash, so an edited file is not ours.
"""

import hashlib
import json
import os
import secrets
from contextlib import suppress
from pathlib import Path

RECEIPT = ".simon-says-export.json"

Receipt = dict[str, list[str]]  # From a file's path in the site to the hashes that are ours.


class ExportError(Exception):
    """The export cannot be done. The message is one line, for the user."""


def export_site(site: Path, target: Path) -> int:
    """Bring `target` up to date with `site`, and return how many files the site has."""
    try:
        if (target.exists() or target.is_symlink()) and not target.is_dir():
            raise ExportError(f"{target} is not a folder.")
        # Before Python 3.13, Path.resolve raises RuntimeError at a link that loops.
        if Path(os.path.realpath(target)).is_relative_to(site.resolve()):
            raise ExportError(f"{target} is within the site itself: choose another folder.")
        files = {
            file.relative_to(site).as_posix(): file.read_bytes()
            for file in sorted(site.rglob("*"))
            if file.is_file()
        }
        _update(target, files)
    except OSError as error:
        raise ExportError(f"cannot export to {target}: {error.strerror}.") from error
    return len(files)


def _update(target: Path, files: dict[str, bytes]) -> None:
    old = _read_receipt(target)
    ours = {name for name in old if _hash_at(target, name) in old[name]}
    changed = [name for name in files if _hash_at(target, name) != _hash(files[name])]
    for name in changed:
        if name not in ours and (obstacle := _obstacle(target, name)):
            raise _in_the_way(obstacle)

    # Someone else's file that happens to be right already stays theirs.
    new = {name: [_hash(files[name])] for name in files if name in ours or name in changed}
    # Both builds are ours until the end, so an export that is cut short can be run again.
    _write_receipt(target, {name: old.get(name, []) + new.get(name, []) for name in {*ours, *new}})
    # The page goes last, so that it never names a file that is not there yet.
    for name in sorted(changed, key=lambda name: name == "index.html"):
        _write(target / name, files[name])
    for name in ours - files.keys():
        _remove(target, name)
    _write_receipt(target, new)


def _in_the_way(path: Path) -> ExportError:
    return ExportError(
        f"{path} is not as an export left it, so nothing was written: "
        "move it away, or choose another folder."
    )


def _read_receipt(target: Path) -> Receipt:
    path = target / RECEIPT
    if not _obstacle(target, RECEIPT):
        return {}
    if _hash_at(target, RECEIPT):
        with suppress(ValueError, RecursionError):
            match json.loads(path.read_bytes()):
                case {"files": dict(files)} if all(map(_is_entry, files.items())):
                    return files
    raise _in_the_way(path)


def _is_entry(entry: tuple[str, object]) -> bool:
    name, hashes = entry
    inside = not Path(name).anchor and ".." not in Path(name).parts
    return inside and isinstance(hashes, list) and all(isinstance(h, str) for h in hashes)


def _write_receipt(target: Path, receipt: Receipt) -> None:
    _write(target / RECEIPT, json.dumps({"files": receipt}, indent=2, sort_keys=True).encode())


def _obstacle(target: Path, name: str) -> Path | None:
    """What stands where the file would go: itself, or a link or a file in place of a folder."""
    path = target
    for part in Path(name).parts:
        path /= part
        if path.is_symlink() or path.is_file():
            return path
    return path if path.exists() else None


def _hash_at(target: Path, name: str) -> str | None:
    """The hash of a plain file that is reached through no link, or else None."""
    path = target / name
    plain = _obstacle(target, name) == path and not path.is_symlink() and path.is_file()
    return _hash(path.read_bytes()) if plain else None


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write(path: Path, content: bytes) -> None:
    """Write all of the file or none of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".simon-says-{secrets.token_hex(8)}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove(target: Path, name: str) -> None:
    """Remove a file, and the folders that this leaves empty."""
    (target / name).unlink()
    with suppress(OSError):
        for folder in Path(name).parents[:-1]:
            (target / folder).rmdir()
