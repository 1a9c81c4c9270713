"""Who a pronoun means and who speaks a quotation: the part that must be read in order."""
