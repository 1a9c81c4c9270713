-- One row per out-of-fold prediction: why.
{{ config(materialized='view') }}

{% set parts %}
    (select model_version, model, unnest(parts, max_depth := 2) from {{ ref('fold_runs') }})
{% endset %}

{{ explain(ref('fold_predictions'), parts) }}
