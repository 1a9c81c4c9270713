-- One row per token of input and silver that an accepted rule changed, with its new head and label.
{{ config(meta={'hash_content': true}) }}
{% do lexicon_classes() %}  {# tells dbt of the lexicons, which it would not see while it knows no rules #}

-- Joins on a number are much faster than joins on the id.
with sentences as materialized (
    select
        sentences.sentence_id,
        row_number() over () as sentence_number,
        documents.genre,
        documents.is_story
    from {{ ref('corpus_sentences') }} as sentences
    inner join {{ ref('corpus_documents') }} as documents on sentences.doc_key = documents.doc_key
),

trees as not materialized (
    select
        tokens.* replace (sentences.sentence_number as sentence_id),
        sentences.genre,
        sentences.is_story
    from {{ ref('parsed_tokens') }} as tokens
    inner join sentences on tokens.sentence_id = sentences.sentence_id
),

repairs as (
    {{ repairs('trees', accepted_rules(ref('rules'))) }}
)

select repairs.* replace (sentences.sentence_id as sentence_id)
from repairs
inner join sentences on repairs.sentence_id = sentences.sentence_number
