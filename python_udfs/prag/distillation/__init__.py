"""Build-time only: an encoder labels public text for the shipped models to learn from."""
