-- One row per input sentence, model and field: why the model gave its label.
{{ config(materialized='view') }}

{{ explain(ref('predictions'), ref('model_parts')) }}
