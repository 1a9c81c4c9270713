-- One row per input sentence: its doubts, each counted by its field's weight.
{{ config(materialized='view') }}

{{ priorities(ref('field_doubts'), ref('review_weights')) }}
