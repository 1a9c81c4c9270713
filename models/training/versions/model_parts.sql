-- One row per thing that a trace can cite: a feature, a tree node or a remembered example.
select
    model_version,
    model,
    unnest(prag_parts(model_version, model), max_depth := 2)  -- noqa: AL03
from {{ ref('models_in_use') }}
