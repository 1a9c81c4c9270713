"""Rebuild the shipped base model from the silver and the teacher's cached labels."""

import argparse

from prag.cli import run_script
from prag.distillation.base import train_base
from prag.distillation.workshop import Workshop
from prag.paths import BASE_MODEL


def main() -> None:
    workshop, _ = Workshop.from_command_line(argparse.ArgumentParser(description=__doc__))
    workshop.build_examples()
    version = train_base(workshop)
    BASE_MODEL.write_bytes(version.to_bytes())
    print(f"base version {version.id}: {len(version.to_bytes()) / 1e6:.1f} MB")


if __name__ == "__main__":
    run_script(main)
