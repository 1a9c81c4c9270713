"""Have Claude label a sample of your text, as new silver."""

from duckdb import DuckDBPyConnection
from prag.claude.buying import buy
from prag.claude.options import between, sending_options
from prag.claude.selection import Group, first_groups, pack, rare_act_groups, window_groups
from prag.cli import run_script


def main() -> None:
    arguments = sending_options(__doc__)
    arguments.add_argument("--sentences", type=between(int, 1), default=500, help="about how many (default: 500)")
    arguments.add_argument("--rare-acts", action="store_true", help="choose sentences by cues for rare acts")
    arguments.add_argument("--seed", type=int, default=0, help="another seed draws another sample")
    options = arguments.parse_args()

    def choose(connection: DuckDBPyConnection, _bought: set[str], _affordable: int) -> list[Group]:
        groups = (rare_act_groups if options.rare_acts else window_groups)(connection, options.seed)
        return pack(first_groups(groups, options.sentences), options.batch_size)

    buy("silver", options, choose)


if __name__ == "__main__":
    run_script(main)
