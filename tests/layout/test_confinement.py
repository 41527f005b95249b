import base64
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image


@pytest.fixture
def picture(tmp_path):
    Image.new("RGB", (30, 20), "red").save(path := tmp_path / "a picture é.png")
    return path


def test_a_data_url_is_printed(typeset, picture):
    url = f"data:image/png;base64,{base64.b64encode(picture.read_bytes()).decode()}"
    assert (255, 0, 0) in typeset(f'<img src="{url}">')[0].colours()


@pytest.mark.parametrize(
    "body",
    [
        '<img src="{url}">',
        '<p style="background: url({url})">Text',
        '<svg width="9" height="9"><image href="{url}" width="9" height="9"/></svg>',
        "@import url({url});",
        "@font-face {{ font-family: Own; src: url({url}) }}",
    ],
)
def test_neither_a_file_nor_a_server_is_read(refused, picture, body):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for url in (picture.as_uri(), f"http://127.0.0.1:{server.server_port}/a.png"):
            if body.startswith("@"):
                assert refused("<p>Text", css=f"</style><style>{body.format(url=url)}")
            else:
                assert refused(body.format(url=url))
        server.shutdown()
    assert not asked


def test_nothing_is_attached_and_no_link_opens_a_local_file(typeset, picture):
    url = picture.as_uri()
    pdf = typeset(f'<link rel="attachment" href="{url}"><a rel="attachment" href="{url}">a</a> <a href="{url}">b</a>')
    assert not pdf.objects.attachments
    assert "/Annots" not in pdf.objects.pages[0]


def test_a_damaged_picture_is_named(refused):
    (line,) = refused('<img data-where="a.md:3:1" src="data:image/png;base64,AAAA">')
    assert line.startswith("a.md:3:1: the picture ")


def test_the_systems_fonts_are_never_used(typeset):
    body = "".join(f'<p style="font-family: {name}">Text' for name in ("DejaVu Sans", "Arial", "monospace", "serif"))
    assert {name.partition("-")[0] for name in typeset(body).fonts()} <= {"Spectral", "AlegreyaSans"}
