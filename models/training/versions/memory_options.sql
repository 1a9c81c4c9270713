-- One row per memory model and field: the options that won on the training examples, and its accuracy there.
select
    model_version,
    unnest(prag_options(model_version), max_depth := 2)  -- noqa: AL03
from {{ ref('models_in_use') }}
where is_lead
