"""The rows of a Parquet file."""

import json
from pathlib import Path
from typing import Any

import msgspec

from annotator.formats.office import opened
from annotator.formats.tables.spreadsheets import require_room
from annotator.formats.unpacking import check_unpacked_size, room_for

_BATCH = 100


def parquet_records(path: Path) -> list[dict[str, Any]]:
    """As JSON would give them. Classes have their names, where Hugging Face recorded these."""
    from arro3.io import read_parquet

    records, size = list[dict[str, Any]](), 0
    with opened(path, "CSV"):
        reader = read_parquet(path, batch_size=_BATCH)
        names, classes = reader.schema.names, _class_names(reader.schema.metadata)
        for batch in reader:
            require_room(path, (len(records) + batch.num_rows) * len(names))
            cells = msgspec.json.encode([each.to_pylist() for each in batch.columns], enc_hook=str)
            size += len(cells)
            check_unpacked_size(path, size, room_for(path))
            rows = zip(*msgspec.json.decode(cells), strict=True)
            records += [dict(zip(names, row, strict=True)) for row in rows]
        for name in classes.keys() & names:
            for record in records:
                # -1 marks an example whose class is withheld.
                record[name] = classes[name].get(record[name])
    return records


def _class_names(metadata: dict[bytes, bytes]) -> dict[str, dict[int, str]]:
    features = json.loads(metadata.get(b"huggingface", b"{}")).get("info", {}).get("features", {})
    return {
        name: dict(enumerate(feature["names"]))
        for name, feature in features.items()
        if isinstance(feature, dict) and feature.get("_type") == "ClassLabel"
    }
