-- One row per sentence of input and silver, as the classifiers take it.
-- A view, since storing two hundred terms a sentence costs more than making them.
{{ config(materialized='view') }}

with features as (
    select * from {{ ref('corpus_features') }}
),

word_terms as (
    select * from {{ ref('word_terms') }}
),

sentence_terms as (
    select * from {{ ref('sentence_terms') }}
)

select
    features.sentence_id,
    features.origin,
    features.doc_key,
    features.doc_id,
    features.position,
    features.text,
    features.batch,
    [
        {% for name in slot_names() %}
            {{ term(name) }}{{ ',' if not loop.last }}
        {% endfor %}
    ] as slots,
    list_filter(sentence_terms.terms || coalesce(word_terms.terms, []), lambda term: term is not null) as terms,
    sentence_terms.turn_terms
from features
-- Joining on origin and batch lets a filter on them spare the making of the other rows' terms.
inner join sentence_terms
    on
        features.sentence_id = sentence_terms.sentence_id
        and features.origin = sentence_terms.origin
        and features.batch = sentence_terms.batch
left join word_terms
    on
        features.sentence_id = word_terms.sentence_id
        and features.origin = word_terms.origin
        and features.batch = word_terms.batch
