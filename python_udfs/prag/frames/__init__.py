"""Questions over frames, and their scores."""
