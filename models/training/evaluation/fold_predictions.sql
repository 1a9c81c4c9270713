-- One row per silver sentence, model and field, predicted by a model that never saw its document.
{{ config(materialized='view') }}

select
    model_version,
    unnest(predictions, max_depth := 2)  -- noqa: AL03
from {{ ref('fold_runs') }}
where not is_shuffled
