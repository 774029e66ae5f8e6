from PIL import Image, UnidentifiedImageError

from ml.imaging.dicom import has_dicom_prefix, read_dicom, starts_with_dicom_element
from ml.imaging.radiograph import MAX_PIXELS, Radiograph, Refusal
from ml.imaging.raster import read_raster


def read_radiograph(data: bytes) -> Radiograph:
    """Decode a file by its content, whatever its name, or raise `Refusal`."""
    if not data:
        raise Refusal("The file is empty.")
    # DICOM comes first: its preamble may be a TIFF header, which Pillow would read as all white.
    dicom = has_dicom_prefix(data) or starts_with_dicom_element(data)
    try:
        return read_dicom(data) if dicom else read_raster(data)
    except Refusal:
        raise
    except UnidentifiedImageError:
        raise Refusal("The file is not a DICOM, PNG, JPEG, TIFF, WebP or BMP image.") from None
    except Image.DecompressionBombError:
        raise Refusal(f"The image has more than {MAX_PIXELS // 10**6} million pixels.") from None
    except Exception:
        # Decoders fail in every way on damaged input, and their messages may quote the file.
        raise Refusal(
            f"The {'DICOM' if dicom else 'image'} file could not be decoded: it is damaged, "
            "cut short, or compressed in a way that is not supported."
        ) from None
