"""A local server that stands in for the models' publishers."""

import hashlib
import io
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from voicehost.store.models.manifest import Download, manifest

VOSK_ZIP = "vosk-model-small-en-us-0.15.zip"


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def vosk_files():
    model = manifest()["vosk"]
    return {f"{model.folder}/{name}": f"content of {name}" for name in model.unpacks_to}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.lstrip("/")
        self.server.asked.append(name)
        if name not in self.server.files:
            return self.send_error(404)
        content = self.server.files[name]
        self.send_response(200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.server.breaks -= 1
        self.wfile.write(content[: len(content) // 2] if self.server.breaks >= 0 else content)

    def log_message(self, *_):
        pass


@pytest.fixture
def publisher(no_models, monkeypatch):
    """Serves small stand-ins for every model. Change `.files`, or set `.breaks` to cut that many downloads short."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked, server.breaks = {VOSK_ZIP: zipped(vosk_files())}, [], 0

        def published(download):
            content = server.files.setdefault(download.file_name, f"content of {download.file_name}".encode())
            url = f"http://127.0.0.1:{server.server_port}/{download.file_name}"
            return (
                Download(url, len(content), hashlib.sha256(content).hexdigest()) if download.sha256 else Download(url)
            )

        for name, model in manifest().items():
            monkeypatch.setitem(manifest(), name, replace(model, downloads=tuple(map(published, model.downloads))))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
