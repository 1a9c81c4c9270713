-- One row per field of the user's own that has examples: the version trained on them.
{{ config(meta={'hash_content': true}) }}

with trained as (
    select
        task as field,
        prag_train(list(example)) as version
    from {{ ref('training_examples') }}
    where task != 'base' and licence_level != 'measure'
    group by task
)

select
    field,
    version.model_version,
    version.archive
from trained
