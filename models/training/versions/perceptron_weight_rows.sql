-- One row per field and label: the numbers of its features, and their weights in hundredths.
select
    model_version,
    unnest(prag_weights(model_version), max_depth := 2)  -- noqa: AL03
from {{ ref('models_in_use') }}
where is_lead
