"""The steps of the build."""

from importlib.metadata import version
from pathlib import Path

from sitebuild import engine
from sitebuild.answers import write_answers
from sitebuild.bundle import write_bundle
from sitebuild.icons import write_icons
from sitebuild.licences import Licence, npm_licence
from sitebuild.offline import write_service_worker
from sitebuild.pages import write_pages
from sitebuild.tools import ROOT


def build(site: Path, relays: list[str], address: str) -> None:
    """Fills an empty folder. `address` is where the site will be, or empty if that is not known."""
    (site / "engine").mkdir()
    built = engine.build(site / "engine")
    bundle = write_bundle(site)
    pictures = write_icons(site)
    own = Licence("schluempfe", version("schluempfe"), (ROOT / "LICENSE").read_text("utf-8"))
    write_pages(
        site,
        relays,
        address=address,
        files=bundle.folder,
        modules=bundle.first_modules,
        pictures=pictures,
        licences=[own, *built.licences, *map(npm_licence, sorted(bundle.packages))],
        settings={"engine": built.settings, "relays": relays, "answers": write_answers(site)},
    )
    write_service_worker(site, needless={pictures["preview"]})
