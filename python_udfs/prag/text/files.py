"""Find the user's files and open them."""

import glob
import gzip
import itertools
import zlib
from pathlib import Path

from prag.errors import PragError

FORMATS = {
    ".txt": "txt",
    ".md": "md",
    ".markdown": "md",
    ".csv": "csv",
    ".tsv": "tsv",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".parquet": "parquet",
}
READABLE = ".txt, .md, .csv, .tsv, .jsonl or .parquet, plain or .gz"


def without_gz(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def file_format(path: Path) -> str | None:
    return FORMATS.get(without_gz(path).suffix.lower())


def base_folder(location: str) -> Path:
    """The folder that names are relative to: the folder itself, a file's folder, or a glob's fixed start."""
    path = Path(location).expanduser()
    if path.exists():
        return path if path.is_dir() else path.parent
    return Path(*itertools.takewhile(lambda part: not glob.has_magic(part), path.parts))


def find_files(location: str) -> list[Path]:
    """The files of a known format that a file, folder or glob names, sorted; hidden ones are skipped."""
    if not location.strip():
        raise PragError("The path is empty: name a file, folder or glob.")
    path = Path(location).expanduser()
    try:
        if path.is_file():
            if file_format(path) is None:
                raise PragError(f"{path}: unknown file type; prag reads {READABLE}.")
            return [path]
        pattern = glob.escape(str(path)) if path.is_dir() else str(path)
        matches = [Path(match) for match in glob.glob(pattern, recursive=True)]  # noqa: PTH207 (may be absolute)
        found = {file for match in matches for file in _files_under(match) if file_format(file)}
    except OSError as error:
        raise PragError(f"{error.filename}: cannot be read ({error.strerror}).") from error
    if not matches:
        raise PragError(f"{location}: no such file or folder.")
    if not found:
        raise PragError(f"{location}: holds no file that prag reads ({READABLE}).")
    return sorted(found)


def _files_under(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # "~$" marks the lock file of an open spreadsheet; a linked folder could lead in a circle.
    children = [child for child in path.iterdir() if not child.name.startswith((".", "~$"))]
    return [file for child in children if not (child.is_symlink() and child.is_dir()) for file in _files_under(child)]


def read_bytes(path: Path, may_be_empty: bool = False) -> bytes:
    try:
        data = path.read_bytes()
        if path != without_gz(path):
            data = gzip.decompress(data)
    except (OSError, EOFError, zlib.error) as error:
        raise PragError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error}).") from error
    if not data and not may_be_empty:
        raise PragError(f"{path}: the file is empty.")
    return data


def read_string(path: Path, may_be_empty: bool = False) -> str:
    """A file's text with its line ends as they are, without a byte-order mark."""
    try:
        text = read_bytes(path, may_be_empty).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PragError(f"{path}, line {line}: not UTF-8 text. Save the file as UTF-8.") from error
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise PragError(f"{path}, line {line}: holds a NUL character, so it is not plain UTF-8 text.")
    if not text.strip() and not may_be_empty:
        raise PragError(f"{path}: the file is empty.")
    return text
