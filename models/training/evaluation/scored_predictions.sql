-- One row per test, model, field and silver sentence: the prediction beside the silver's label.
with silver as (
    select
        sentence_id,
        source,
        file,
        unnest(map_keys(labels)) as field,
        unnest(map_values(labels)) as silver_label
    from {{ ref('silver_examples') }}
),

folds as (
    select
        task,
        fold,
        is_shuffled,
        is_first_fold,
        unnest(predictions, max_depth := 2)  -- noqa: AL03
    from {{ ref('fold_runs') }}
),

predictions as (
    select
        if(is_shuffled, 'shuffled', 'split') as test,
        concat(task, if(is_shuffled, ' shuffled', ''), ' fold ', fold + 1) as model_version,
        * exclude (task, is_shuffled, is_first_fold, evidence)
    from folds
    where is_first_fold
    union all by name
    select
        'cross_validation' as test,
        task || ' folds' as model_version,
        * exclude (task, is_shuffled, is_first_fold, evidence)
    from folds
    where not is_shuffled
    union all by name
    select * from {{ ref('unseen_predictions') }}
)

-- The current version's tests are named after their silver.
select
    coalesce(
        predictions.test,
        case silver.source when 'written' then 'held_out' when 'gum' then 'gum' else parse_filename(silver.file) end
    ) as test,
    predictions.model_version,
    predictions.model,
    predictions.field,
    predictions.sentence_id,
    silver.silver_label,
    predictions.label,
    predictions.confidence,
    predictions.margin,
    predictions.label = silver.silver_label as is_right
from predictions
inner join silver on predictions.sentence_id = silver.sentence_id and predictions.field = silver.field
