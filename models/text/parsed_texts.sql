-- One row per distinct sentence text, with the parser's tokens. Texts that the last build parsed are carried over.
{{ config(meta={'hash_content': true}) }}

with texts as (
    select distinct text from {{ ref('corpus_sentences') }}
),

carried_over as (
    {% if has_earlier_build() %}
        select
            text,
            tokens
        from {{ this }}
        where text in (select text from texts) and parser_version = (select prag_version('prag_parse'))
    {% else %}
        select
            text,
            null as tokens
        from texts
        where false
    {% endif %}
),

-- Gathered into one list, so that the parser gets full batches of like length.
new_texts as (
    select unnest(list(text order by length(text) desc, text asc)) as text
    from texts
    where text not in (select text from carried_over)
),

parsed as (
    select
        text,
        prag_parse(text) as tokens
    from new_texts
    union all
    select * from carried_over
)

select
    *,
    (select prag_version('prag_parse')) as parser_version
from parsed
