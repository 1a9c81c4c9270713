"""From files to documents, sections, paragraphs, sentences and quotations."""
