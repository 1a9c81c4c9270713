"""Whether the features that SQL makes today are those that a version was trained on."""

import numpy as np
from duckdb import DuckDBPyConnection

from prag.classifiers.version import Version

# What the splitter, parser, rules, lexicons and feature SQL make of each written sentence.
FINGERPRINTS = """
select md5_number_lower(array_to_string(list_sort(slots || terms || turn_terms), '|')) % 4294967296 as fingerprint
from silver_examples where source = 'written' order by all
"""
MOST_CHANGED = 0.002  # another processor's rounding may flip a few parses


def changed_share(connection: DuckDBPyConnection, version: Version) -> float:
    today = connection.sql(FINGERPRINTS).to_arrow_table()["fingerprint"].to_numpy()
    return 1 - float(np.isin(today, version.tables["fingerprints"]["fingerprint"].to_numpy()).mean())
