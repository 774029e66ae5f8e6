"""Bad files, given to a decoder in its own process, as in service."""

import contextlib
import os
import signal
import struct
import threading
import time
import zlib
from io import BytesIO
from pathlib import Path

import imagecodecs
import numpy as np
import psutil
import pydicom
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pydicom import uid

from ml.imaging import isolation
from ml.imaging.isolation import Decoder
from ml.imaging.radiograph import Refusal
from tests.encodings import DEEP, ENCODINGS, GREY, rewritten, tiff, wrapped
from tests.films import RG1, SAMPLES, dataset, dicom, encoded, raster

PYDICOM_SAMPLES = Path(pydicom.__file__).parent / "data"


@pytest.fixture(scope="module")
def decoder():
    with contextlib.closing(Decoder()) as started:
        yield started


def without_pixels(**elements):
    found = dataset(**elements)
    del found.PixelData
    return encoded(found)


def deflate_bomb():
    """A gigabyte of zeros in a megabyte."""
    whole = rewritten(uid.DeflatedExplicitVRLittleEndian)
    meta_end = 144 + struct.unpack_from("<I", whole, 140)[0]
    deflater = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    block = deflater.compress(bytes(2**24)) + deflater.flush(zlib.Z_FULL_FLUSH)
    return whole[:meta_end] + block * 64 + deflater.flush()


def two_frames(kind):
    file, first = BytesIO(), Image.fromarray(GREY)
    first.save(file, kind, save_all=True, append_images=[first.rotate(90)])
    return file.getvalue()


def lying_codestream():
    """The DICOM header gives the true size, and the JPEG 2000 inside claims 60,000 px a side."""
    stream = bytearray(imagecodecs.jpeg2k_encode(DEEP, codecformat="j2k"))
    stream[8:16] = stream[24:32] = struct.pack(">II", 60000, 60000)
    return wrapped(uid.JPEG2000Lossless, stream)


BAD = {
    "empty": (lambda: b"", "empty"),
    "pdf": (lambda: b"%PDF-1.7 and so on" * 20, "not a DICOM, PNG"),
    "no pixels": (without_pixels, "pixels are missing"),
    "dicom pdf": (lambda: without_pixels(SOPClassUID=uid.EncapsulatedPDFStorage), "PDF"),
    "report": (lambda: without_pixels(SOPClassUID=uid.BasicTextSRStorage), "Text SR"),
    "frames": (lambda: dicom(np.stack([GREY, GREY])), "several frames"),
    "undeclared frames": (lambda: dicom(np.stack([GREY, GREY]), NumberOfFrames=1), "several"),
    **{kind: (lambda k=kind: two_frames(k), "several frames") for kind in ("PNG", "TIFF", "WEBP")},
    "huge dicom": (lambda: dicom(Rows=60000, Columns=60000), "50 million"),
    "huge png": (lambda: raster(Image.new("1", (10000, 10000))), "50 million"),
    "vast png": (lambda: raster(Image.new("1", (20000, 20000))), "50 million"),
    "deflate bomb": (deflate_bomb, "128 MB once inflated"),
    "lying codestream": (lying_codestream, "damaged"),
    "tiny": (lambda: raster(GREY[:40, :40]), "at least 96"),
    "not a number": (lambda: tiff((np.full((99, 99), np.nan, "f"), {})), "not numbers"),
    "video": (lambda: wrapped(uid.MPEG4HP41, b"ab"), "MPEG-4.*not supported"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_cause_in_little_memory(decoder, name):
    make, cause = BAD[name]
    with pytest.raises(Refusal, match=cause):
        decoder.read(make())
    status = Path(f"/proc/{decoder.process.pid}/status").read_text()
    assert int(status.split("VmHWM:")[1].split()[0]) < 300_000  # kB


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_that_was_cut_short_is_never_read_in_part(decoder, encoding):
    data = ENCODINGS[encoding]()
    with pytest.raises(Refusal, match=r"cut short|not a DICOM"):
        decoder.read(data[: len(data) * 2 // 3])


@pytest.mark.parametrize(
    "encoding", ["jpeg lossless", "jpeg-ls", "jpeg 2000", "htj2k", "jpeg baseline dicom"]
)
def test_a_whole_file_around_a_cut_codestream_is_refused(decoder, encoding):
    found = pydicom.dcmread(BytesIO(ENCODINGS[encoding]()))
    (stream,) = pydicom.encaps.generate_frames(found.PixelData, number_of_frames=1)
    found.PixelData = pydicom.encaps.encapsulate([stream[: len(stream) * 2 // 3]])
    with pytest.raises(Refusal, match="damaged"):
        decoder.read(encoded(found))


def test_every_sample_of_pydicom_is_read_or_refused_without_a_crash(decoder):
    folders = SAMPLES, PYDICOM_SAMPLES / "test_files", PYDICOM_SAMPLES / "charset_files"
    paths = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    read, process = set(), decoder.process
    for path in paths:
        with contextlib.suppress(Refusal):
            pixels = decoder.read(path.read_bytes()).pixels
            assert (pixels.ndim, pixels.dtype) == (2, np.uint8)
            read.add(path.name)
    assert len(paths) > 250
    assert decoder.process is process
    assert {path.name for path in SAMPLES.glob("RG*")} | {"JPEG-LL.dcm", "image_dfl.dcm"} <= read


@pytest.mark.parametrize("encoding", ["12 bits in 16", "jpeg 2000", "rle", "png L", "TIFF"])
def test_a_damaged_file_is_read_or_refused(decoder, encoding):
    data = ENCODINGS[encoding]()

    @settings(max_examples=40)
    @given(st.lists(st.tuples(st.integers(0, 2400), st.integers(0, 255)), max_size=8))
    def check(damage):
        damaged = bytearray(data)
        for position, value in damage:
            damaged[position] = value
        with contextlib.suppress(Refusal):
            pixels = decoder.read(bytes(damaged)).pixels
            assert (pixels.ndim, pixels.dtype) == (2, np.uint8)

    check()


def during_a_decode(decoder, act):
    """Hand over a file that takes a while, and call `act` once the decoder is at work on it."""
    decoder.read(raster())
    child = psutil.Process(decoder.process.pid)
    idle = sum(child.cpu_times()[:2])

    def watch():
        while sum(child.cpu_times()[:2]) < idle + 0.05:
            time.sleep(0.002)
        act(child)

    threading.Thread(target=watch, daemon=True).start()
    decoder.read((SAMPLES / "RG1_J2KR.dcm").read_bytes())


def test_a_crash_costs_one_image(decoder):
    with pytest.raises(Refusal, match="crashed"):
        during_a_decode(decoder, lambda child: child.send_signal(signal.SIGSEGV))
    assert np.array_equal(decoder.read(raster()).pixels, GREY)


def test_a_hang_costs_one_image(monkeypatch):
    monkeypatch.setattr(isolation, "SECONDS", 2)
    with contextlib.closing(Decoder()) as decoder:
        with pytest.raises(Refusal, match="more than 2 seconds"):
            during_a_decode(decoder, psutil.Process.suspend)
        assert np.array_equal(decoder.read(raster()).pixels, GREY)


def test_a_decoder_that_died_idle_costs_none(decoder):
    os.kill(decoder.process.pid, signal.SIGKILL)
    decoder.process.wait()
    assert decoder.read(RG1.read_bytes()).header.view == "PA"


def test_the_largest_image_allowed_fits_under_the_memory_cap(decoder):
    largest = np.tile(DEEP, (15, 16))[:7071, :7071]
    assert decoder.read(dicom(largest, 12)).pixels.shape == largest.shape
