-- One row per example that the memory models remember: its source, slots and labels.
select
    model_version,
    unnest(prag_memory(model_version), max_depth := 2)  -- noqa: AL03
from {{ ref('models_in_use') }}
where is_lead
