"""The dbt-duckdb plugin that `profiles.yml` loads."""

from pathlib import Path
from typing import Any

from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError
from duckdb import DuckDBPyConnection

from prag.database import CONFIG, open_when_free
from prag.errors import PragError
from prag.functions import register_functions


class Plugin(BasePlugin):
    def update_connection_config(self, creds: Any, config: dict[str, Any]) -> None:
        config.update(CONFIG)
        try:
            # Held until dbt has its own connection, so that no other process slips in between.
            self._first_connection = open_when_free(Path(creds.path))
        except PragError as error:
            raise DbtRuntimeError(str(error)) from None

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        self._first_connection.close()
        register_functions(conn)
