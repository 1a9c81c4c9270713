"""Send Claude the sentences that the small models doubt most, and a random audit."""

from duckdb import DuckDBPyConnection
from prag.claude.buying import buy
from prag.claude.options import between, sending_options
from prag.claude.routing import Goal, audit_report, routed_questions
from prag.claude.selection import Group, pack
from prag.cli import run_script
from prag.database import connect


def main() -> None:
    arguments = sending_options(__doc__)
    add = arguments.add_argument
    add("--share", type=between(float, 0, 1), help="stop when this share of the input has been routed, such as 0.16")
    add("--sentences", type=between(int, 0), help="stop when this many have been routed")
    add("--target-accuracy", type=between(float, 0, 1), help="stop when this accuracy is expected, such as 0.9")
    add("--field", default="act", help="the field that the target is for (default: act)")
    add("--audit", type=between(int, 0), help="size of the random sample (default: a tenth on top, from 10 to 400)")
    options = arguments.parse_args()
    goal = Goal(options.share, options.sentences, options.target_accuracy, options.field, options.audit)

    def choose(connection: DuckDBPyConnection, bought: set[str], affordable: int) -> list[Group]:
        questions = routed_questions(connection, goal, bought, affordable)
        return pack(([question] for question in questions), options.batch_size)

    buy("route", options, choose)
    if not (options.show or options.no_refresh):
        with connect() as connection:
            for line in audit_report(connection, goal.field):
                print(line)


if __name__ == "__main__":
    run_script(main)
