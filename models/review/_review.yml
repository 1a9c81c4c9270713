models:
  - name: field_doubts
    description: One row per input sentence and field. `doubt` is the chance that the perceptron's label is wrong.

  - name: sentence_priorities
    description: One row per input sentence, with its weighted doubt and the field that adds most to it.

  - name: sentence_doubts
    description: One row per input sentence. `priority` is its weighted doubt, summed over fields and repeats.
    columns:
      - name: sentence_id
        data_tests: [unique]
      - name: priority
        data_tests: [not_null]

  - name: review_queue
    description: One row per unanswered input sentence that is worth asking about; a higher `priority` comes first.
    columns:
      - name: reason
        data_tests: [not_null]

  - name: audit_labels
    description: One row per audited input sentence and field, with the answer and the small models' label.

  - name: audit
    description: One row per field and scope, with the estimated accuracy of what was not sent and its 95% interval.

  - name: checked_doubts
    description: One row per test, sentence and field with a known label that the current version never learned from.

  - name: trigger_scores
    description: One row per test, field and trigger, with its precision and recall for wrong labels.

  - name: routing_curve
    description: One row per test, field and percent routed, with the accuracy by the queue, by margin and at random.
