from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Replace `path` in one step, so that a crash leaves the old file, not half a new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)
