-- One row per input sentence, model and field, from the models that read terms, the perceptron among them.
{{ config(meta={'batches_in': 'corpus_features'}) }}

with examples as (
    select * from {{ ref('corpus_examples') }}
    where origin = 'input' and batch = coalesce(getvariable('batch'), batch)
),

versions as (
    select distinct model_version from {{ ref('models_in_use') }}
)

select * from ({{ classify('examples', 'versions', true) }})
