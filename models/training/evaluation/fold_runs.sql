-- One row per task, fold and model: what a model trained on the other folds made of this one.
with runs as (
    select
        task,
        unnest(prag_validate(list(example)), max_depth := 2)  -- noqa: AL03
    from {{ ref('training_examples') }}
    group by task
)

select
    concat(task, if(is_shuffled, ' shuffled', ''), ' fold ', fold + 1) as model_version,
    *
from runs
