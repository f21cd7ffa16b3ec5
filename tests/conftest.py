import os
import shutil
import signal
import tempfile

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.filter_too_much],
)
settings.load_profile("seeded")

# This list takes the place of Playwright's, so it must keep Chromium from calling its makers too.
NEEDLESS_FEATURES = (
    "AimEnabled,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,PaintHolding,"
    "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,SuppressFullscreenFromUnfocusedView,"
    # The window's own controls, which cost each new visitor a second.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "WebUIOmniboxPopup,WebUIReloadButton"
)
CHROMIUM_OPTIONS = [
    "--disable-quic",
    f"--disable-features={NEEDLESS_FEATURES}",
    "--js-flags=--liftoff-only",  # no test runs long enough to gain by optimised WebAssembly
]


def pytest_addoption(parser):
    hosts = ("server", "app")
    parser.addoption("--only", choices=hosts, help="run the browser tests on this host alone")


def pytest_configure(config):
    # A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # No test may touch the user's own games.
    folder = os.environ["SCHLUEMPFE_DATA"] = tempfile.mkdtemp(prefix="schluempfe-tests-")
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built app. Its relay is a port on which nothing listens."""
    from tests.file_server import build_site

    return build_site(tmp_path_factory.mktemp("site"), "ws://127.0.0.1:9")


@pytest.fixture(scope="session")
def browser():
    """The system's Chromium, or else the one that Playwright installed."""
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=CHROMIUM_OPTIONS)
        yield chromium
        chromium.close()
