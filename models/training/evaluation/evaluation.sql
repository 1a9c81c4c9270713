-- One row per test, model and field: how well it did, beside always giving the test's commonest label.
with scores as (
    select
        test,
        model_version,
        model,
        field,
        cast(sum(count_sentences) as bigint) as count_sentences,
        sum(count_right) / sum(count_sentences) as accuracy,
        avg(f1) as macro_f1,
        max(count_sentences) / sum(count_sentences) as majority_accuracy,
        sum(count_sentences ** 2) / sum(count_sentences) ** 2 as chance_accuracy
    from {{ ref('label_scores') }}
    group by all
),

bins as (
    select
        test,
        model_version,
        model,
        field,
        least(floor(confidence * 10), 9) as bin,
        count(*) as count_in_bin,
        abs(sum(confidence) - count_if(is_right)) as gap
    from {{ ref('scored_predictions') }}
    group by all
),

calibration as (
    select
        test,
        model_version,
        model,
        field,
        sum(gap) / sum(count_in_bin) as calibration_error
    from bins
    group by all
),

-- A model serves all the fields of its task at once, so its size and speed are theirs together.
costs as (
    select
        task,
        model,
        max(size_bytes) as size_bytes,
        median(ms_per_sentence) as ms_per_sentence
    from {{ ref('fold_runs') }}
    where not is_shuffled
    group by all
)

select
    scores.*,
    calibration.calibration_error,
    costs.size_bytes,
    costs.ms_per_sentence
from scores
inner join calibration
    on scores.test = calibration.test and scores.model = calibration.model and scores.field = calibration.field
left join costs
    on
        scores.model = costs.model
        and costs.task = if(scores.field in {{ base_fields() }}, 'base', scores.field)
        and scores.test in ('split', 'cross_validation')
