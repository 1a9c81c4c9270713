-- One row per node of each field's IGTree.
select
    model_version,
    unnest(prag_nodes(model_version), max_depth := 2)  -- noqa: AL03
from {{ ref('models_in_use') }}
where is_lead
