"""`prag_settle`: one coherent row from the labels that people, Claude and the small models gave."""

from pathlib import Path

import pyarrow as pa

from prag.functions import Function
from prag.paths import LABEL_RULES, PACKAGE


def _settle(opinions: pa.Array, slots: pa.Array) -> pa.Array:
    from prag.flywheel.settling import Opinion, settle

    rows = [
        settle([Opinion(**opinion) for opinion in given], dict(slot.split("=", 1) for slot in values))
        for given, values in zip(opinions.to_pylist(), slots.to_pylist(), strict=True)
    ]
    return pa.array(rows, pa.map_(pa.string(), pa.string()))


FUNCTIONS = [
    Function(
        "prag_settle",
        ("struct(precedence integer, field varchar, label varchar)[]", "varchar[]"),
        "map(varchar, varchar)",
        _settle,
        made_by=(Path(__file__).with_name("settling.py"), PACKAGE / "classifiers" / "coherence.py", LABEL_RULES),
    )
]
