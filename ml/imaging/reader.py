from ml.imaging import limits
from ml.imaging.dicom import read_dicom
from ml.imaging.formats import is_dicom
from ml.imaging.radiograph import Header, Radiograph, Refusal
from ml.imaging.raster import read_raster
from ml.imaging.stored import Stored


def read_radiograph(data: bytes) -> Radiograph:
    stored, header = read_stored(data)
    return Radiograph(stored.shown(), stored.window.name, header)


def read_stored(data: bytes) -> tuple[Stored, Header]:
    """Decode a file by its content, whatever its name, or raise `Refusal`."""
    if not data:
        raise Refusal("The file is empty.")
    if len(data) > limits.MAX_BYTES:
        raise Refusal(limits.TOO_LARGE)
    try:
        return read_dicom(data) if is_dicom(data) else (read_raster(data), Header())
    except Refusal:
        raise
    except MemoryError:
        raise Refusal("Decoding the file took more memory than any radiograph needs.") from None
    except Exception:
        # Decoders fail in every way on damaged input, and their messages may quote the file.
        raise Refusal("The file could not be decoded: it is damaged or cut short.") from None
