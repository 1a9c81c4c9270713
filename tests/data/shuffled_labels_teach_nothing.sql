-- Trained on shuffled labels, a model must score between guessing and the majority baseline. More means a leak.
with control as (
    select
        *,
        0.05 + 1 / sqrt(count_sentences) as slack
    from {{ ref('evaluation') }}
    where test = 'shuffled'
)

select * from control
where accuracy > majority_accuracy + slack or accuracy < chance_accuracy - 2 * slack
