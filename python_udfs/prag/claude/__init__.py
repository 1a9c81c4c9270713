"""Asks Claude for labels, within a budget, and keeps every reply."""
