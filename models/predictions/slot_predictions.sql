-- One row per input sentence, model and field, from the models that read only slots; `labels` does not wait for them.
with examples as (
    select * from {{ ref('corpus_examples') }}
    where origin = 'input'
),

versions as (
    select distinct model_version from {{ ref('models_in_use') }}
)

select * from ({{ classify('examples', 'versions', false, ref('sentences')) }})
