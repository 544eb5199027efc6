"""Zip files that are the same whenever their contents are."""

import io
import zipfile
from collections.abc import Mapping


def zip_of(files: Mapping[str, bytes], comment: str = "") -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.comment = comment.encode()
        for name, data in files.items():
            # A bare ZipInfo has a fixed date.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            zipped.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()
