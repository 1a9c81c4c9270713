seeds:
  - name: frame_verb_classes
    description: >
      One row per verb and class, added to `verb_classes` for frames alone. Model-written.
      `event` overrules any other kind; `addressing`: its lone object is the hearer (tell him);
      `carrying`: its to-phrase may be a place; `promising`: its subject controls an infinitive despite an object;
      `small_clause`: its object belongs to the verb that follows (saw him run).

  - name: frame_word_lists
    description: One row per list and lemma. Model-written.

  - name: verb_prepositions
    description: One row per verb and preposition whose object is the verb's patient (look at, wait for). Model-written.

  - name: answer_weights
    description: >
      One row per feature by which `prag ask` ranks guesses. Written by `prag train-answers`, from the training
      split of FairytaleQA (Xu et al. 2022, Apache-2.0).
    config:
      column_types: {weight: double}
