import os

import pytest

from tests import models
from tests.store.publisher import publisher  # noqa: F401


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """Fixtures that outlive a test get a home too, so nothing touches the user's own."""
    os.environ["VOICEHOST_HOME"] = str(tmp_path_factory.mktemp("session-home"))
    os.environ["VOICEHOST_MODELS"] = str(models.FOLDER)
    os.environ["VOICEHOST_STICKS"] = ""


@pytest.fixture(scope="session", autouse=True)
def no_real_systemctl(tmp_path_factory):
    """An appliance that mishears "shut down" must not switch off the machine that is testing it."""
    refusal = tmp_path_factory.mktemp("programs") / "systemctl"
    refusal.write_text("#!/bin/sh\nexit 1\n")
    refusal.chmod(0o755)
    os.environ["PATH"] = f"{refusal.parent}{os.pathsep}{os.environ['PATH']}"


@pytest.fixture(scope="session")
def real_models(own_folders):
    """The models' folder. Only the tests that ask for this download anything."""
    models.fetch_all()
    return models.FOLDER


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty VOICEHOST_HOME for each test, apart from its `tmp_path`."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICEHOST_HOME", str(folder))
    return folder


@pytest.fixture
def no_models(tmp_path_factory, monkeypatch):
    """An empty VOICEHOST_MODELS."""
    folder = tmp_path_factory.mktemp("models")
    monkeypatch.setenv("VOICEHOST_MODELS", str(folder))
    return folder
