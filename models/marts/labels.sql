-- One row per sentence of the input: what it does.
with sentences as (
    select * from {{ ref('sentences') }}
),

model_labels as (
    select * from {{ ref('model_labels') }}
)

select
    sentences.sentence_id,
    sentences.doc_id,
    sentences.position,
    sentences.text,
    model_labels.* exclude (sentence_id) replace (
        cast(model_labels.indirect as integer) as indirect,
        cast(model_labels.hedge as integer) as hedge
    ),
    cast(null as varchar) as means
from sentences
inner join model_labels on sentences.sentence_id = model_labels.sentence_id
order by sentences.doc_id, sentences.position
