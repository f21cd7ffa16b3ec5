"""Puts a built site into the user's folder, and touches only what a build wrote there."""

import shutil
from pathlib import Path

from sitebuild.offline import SERVICE_WORKER
from sitebuild.tools import BuildError, files_in

RECEIPT = ".schluempfe-site"


def check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a folder.")
    if folder.exists() and any(folder.iterdir()) and not (folder / RECEIPT).is_file():
        raise BuildError(f"{folder} holds other things than the app. Name a new or empty folder.")


def publish(site: Path, folder: Path) -> None:
    """In an order that lets the folder be served meanwhile: first the files that others name."""
    folder.mkdir(parents=True, exist_ok=True)
    receipt = folder / RECEIPT
    listed = set(receipt.read_text("utf-8").splitlines()) if receipt.exists() else set()
    new = sorted(files_in(site), key=lambda name: (name == SERVICE_WORKER, "/" not in name))
    there = set(files_in(folder))
    if foreign := sorted((there - listed).intersection(new)):
        raise BuildError(f"{folder / foreign[0]} is not from an earlier build. Move it away.")
    # Written ahead, so that a build that breaks off leaves a folder that the next one knows.
    receipt.write_text("\n".join(sorted(listed.union(new))), "utf-8")
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    for name in (listed & there).difference(new):
        _remove(folder, name)
    receipt.write_text("\n".join(sorted(new)), "utf-8")


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    for parent in Path(name).parents[:-1]:
        if not any((folder / parent).iterdir()):
            (folder / parent).rmdir()
