-- One row per perceptron feature number, field and label with a weight.
select
    model_version,
    unnest(prag_weights(model_version), max_depth := 2)
from {{ ref('models_in_use') }}
where is_lead
