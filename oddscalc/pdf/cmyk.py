"""Turning a finished PDF into PDF/X-4, in the inks of a printer's ICC profile."""

import hashlib
import io
import os
import uuid
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pikepdf
from PIL import Image, ImageCms

from oddscalc.errors import Refusal
from oddscalc.files import read_bytes
from oddscalc.pdf import limits
from oddscalc.pdf.proof import EPOCH

PDF_VERSION = "1.6"
"""The latest that PDF/X-4 allows."""
_PDFX_ID = "{http://www.npes.org/pdfx/ns/id/}"
_TO_INK = {"rg": "k", "RG": "K"}
_DARK, _TINGE = 0.2, 0.08
"""A colour this dark, and no further than this from grey, is black to the eye."""


@dataclass(frozen=True)
class Profile:
    data: bytes
    name: str
    from_screen: ImageCms.ImageCmsTransform

    def inks(self, red: float, green: float, blue: float) -> list[float]:
        # Greys take black ink alone, so that small type does not depend on four plates meeting.
        if red == green == blue:
            return [0, 0, 0, round(1 - red, 4)]
        if (
            max(red, green, blue) <= _DARK
            and max(red, green, blue) - min(red, green, blue) <= _TINGE
        ):
            return [0, 0, 0, 1]
        colour = round(red * 255), round(green * 255), round(blue * 255)
        pixel = self.from_screen.apply(Image.new("RGB", (1, 1), colour))
        return [round(ink / 255, 4) for ink in pixel.tobytes()]


def read_profile(path: Path) -> Profile:
    data = read_bytes(path, limits.PROFILE_BYTES)
    fix = "Ask the printer for the ICC profile of the press."
    try:
        if int.from_bytes(data[:4]) > len(data):
            raise OSError("it is cut short")
        opened = ImageCms.ImageCmsProfile(io.BytesIO(data))
        if (data[12:16], data[16:20]) != (b"prtr", b"CMYK"):
            raise Refusal(f"{path} is not the profile of a CMYK printer. {fix}")
        transform = ImageCms.buildTransform(
            ImageCms.createProfile("sRGB"),
            opened,
            "RGB",
            "CMYK",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ImageCms.PyCMSError):
        raise Refusal(f"{path} is damaged, or is not an ICC profile. {fix}") from None
    return Profile(data, opened.profile.profile_description or path.stem, transform)


def convert(pdf: pikepdf.Pdf, profile: Profile) -> None:
    for page in pdf.pages:
        page.obj.Contents = pdf.make_stream(_in_inks(page, profile))
    for each in list(pdf.objects):
        if not isinstance(each, pikepdf.Stream | pikepdf.Dictionary):
            continue
        if each.get("/Subtype") == "/Form" or each.get("/PatternType") == 1:
            each.write(_in_inks(each, profile))
        elif each.get("/Subtype") == "/Image" and each.get("/ColorSpace") == "/DeviceRGB":
            _image_in_inks(each, profile)
        _calibrate(each, pdf)
    intent = pikepdf.Dictionary(
        Type=pikepdf.Name.OutputIntent,
        S=pikepdf.Name.GTS_PDFX,
        OutputConditionIdentifier="Custom",
        Info=profile.name,
        DestOutputProfile=pdf.make_stream(profile.data, N=4),
    )
    pdf.Root.OutputIntents = pikepdf.Array([intent])
    _declare(pdf)


def _in_inks(content: Any, profile: Profile) -> bytes:
    steps = []
    for step in pikepdf.parse_content_stream(content):
        if str(step.operator) in _TO_INK:
            inks = profile.inks(*(float(value) for value in step.operands))
            operator = pikepdf.Operator(_TO_INK[str(step.operator)])
            step = pikepdf.ContentStreamInstruction(inks, operator)
        steps.append(step)
    return pikepdf.unparse_content_stream(steps)


def _image_in_inks(image: Any, profile: Profile) -> None:
    picture = pikepdf.PdfImage(image).as_pil_image().convert("RGB")
    inks = zlib.compress(profile.from_screen.apply(picture).tobytes())
    image.write(inks, filter=pikepdf.Name.FlateDecode)
    image.ColorSpace, image.BitsPerComponent = pikepdf.Name.DeviceCMYK, 8


def _calibrate(holder: Any, pdf: pikepdf.Pdf) -> None:
    """A gradient in a logo stays RGB, which PDF/X-4 allows once it names its profile."""
    for key, value in holder.items():
        if key in ("/ColorSpace", "/CS") and value == pikepdf.Name.DeviceRGB:
            srgb = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
            srgb[24:36] = bytes.fromhex("07d000010001000000000000")  # its date is that of the run
            holder[key] = pikepdf.Array([pikepdf.Name.ICCBased, pdf.make_stream(bytes(srgb), N=3)])
        elif key == "/Interpolate":
            holder[key] = False
        elif isinstance(value, pikepdf.Dictionary) and not value.is_indirect:
            _calibrate(value, pdf)


def _declare(pdf: pikepdf.Pdf) -> None:
    seconds = os.environ.get("SOURCE_DATE_EPOCH", "")
    date = datetime.fromtimestamp(int(seconds) if seconds.isdecimal() else EPOCH, UTC).isoformat()
    drawn = hashlib.sha256(b"".join(page.obj.Contents.read_bytes() for page in pdf.pages))
    with pdf.open_metadata(set_pikepdf_as_editor=False) as metadata:
        metadata.load_from_docinfo(pdf.docinfo)
        for key in ("xmp:CreateDate", "xmp:ModifyDate", "xmp:MetadataDate"):
            metadata[key] = date
        metadata[f"{_PDFX_ID}GTS_PDFXVersion"] = "PDF/X-4"
        metadata["pdf:Trapped"] = "False"
        metadata["xmpMM:DocumentID"] = f"uuid:{uuid.UUID(bytes=drawn.digest()[:16])}"
        metadata["xmpMM:VersionID"] = "1"
        metadata["xmpMM:RenditionClass"] = "default"
    pdf.docinfo["/Trapped"] = pikepdf.Name("/False")
    pdf.docinfo["/GTS_PDFXVersion"] = "PDF/X-4"
