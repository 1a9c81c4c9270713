"""Rule induction: readable repairs that the parser learns from its own errors."""
