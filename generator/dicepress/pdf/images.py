"""Photographs in a PDF: each once, with the pixels that its largest use needs."""

from collections.abc import Callable, Iterable, Mapping
from io import BytesIO

from pikepdf import Dictionary, Name, Object, Pdf, Stream

from dicepress.layout.photographs import Pixels


class Images:
    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._images: dict[str, Object] = {}
        self._widths: dict[str, float] = {}

    def share(self, objects: Object) -> None:
        """Swaps each stand-in among a resource's XObjects for the PDF's one image of that photograph."""
        for key, stand_in in list(objects.items()):
            if Name.Photograph in stand_in:
                name = str(stand_in.Photograph)
                if name not in self._images:
                    self._images[name] = self._pdf.make_stream(b"", Type=Name.XObject, Subtype=Name.Image)
                self._widths[name] = max(self._widths.get(name, 0), float(stand_in.PrintedWidth))
                objects[key] = self._images[name]

    def fill(self, prepare: Callable[[Mapping[str, float]], Iterable[tuple[str, Pixels]]]) -> None:
        for name, pixels in prepare(self._widths):
            image = self._images[name]
            _write(image, pixels)
            if pixels.opacity:
                image.SMask = self._pdf.make_stream(b"", Dictionary(Type=Name.XObject, Subtype=Name.Image))
                _write(image.SMask, Pixels(pixels.width, pixels.height, "L", False, pixels.opacity))


def printed_widths(resources: bytes) -> list[tuple[str, float]]:
    """Each photograph among a galley's resources, and how many CSS pixels wide it is printed."""
    with Pdf.open(BytesIO(resources)) as pdf:
        stand_ins = (it for it in pdf.objects if isinstance(it, Stream) and Name.Photograph in it)
        return [(str(it.Photograph), float(it.PrintedWidth)) for it in stand_ins]


def _write(image: Object, pixels: Pixels) -> None:
    image.write(pixels.data, filter=Name.DCTDecode if pixels.is_jpeg else Name.FlateDecode)
    image.Width, image.Height = pixels.width, pixels.height
    image.ColorSpace = Name.DeviceRGB if pixels.mode == "RGB" else Name.DeviceGray
    image.BitsPerComponent = 1 if pixels.mode == "1" else 8
