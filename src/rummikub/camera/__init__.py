"""Reading real tiles from a photo. It needs the `camera` extra."""

from rummikub.scan.result import Scan, ScannedTile

try:
    from rummikub.camera.photo import PhotoError
    from rummikub.camera.reader import scan_photo
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("numpy", "onnxruntime", "PIL", "pi_heif"):
        raise
    raise ModuleNotFoundError(
        f'Reading photos needs {error.name}. Install the "camera" extra: pip install ".[camera]"',
        name=error.name,
    ) from None

__all__ = ["PhotoError", "Scan", "ScannedTile", "scan_photo"]
