"""Measurements behind the figures in the docs. They need the development dependencies."""
