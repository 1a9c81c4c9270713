-- One row per input sentence and field: how likely the perceptron's label is wrong.
{{ config(materialized='view') }}

{{ doubts(ref('predictions')) }}
