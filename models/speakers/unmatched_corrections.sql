-- One row per row of `character_corrections` that changed nothing, with the reason. Each is a warning of the run.
{{ config(materialized='view', post_hook='{{ warn_of_unmatched_corrections() }}') }}

with corrections as (
    select * from {{ ref('corrections_as_read') }}
),

matched_quotations as (
    select * from {{ ref('corrected_quotations') }}
),

matched_aliases as (
    select corrections.*
    from corrections
    inner join {{ ref('referents') }} as referents on coalesce(corrections.doc_id = referents.doc_id, true)
    where corrections.kind = 'alias' and list_contains(
        list_transform(referents.terms, lambda named: if(named.is_plural_noun, null, {{ plain_words('named.term') }})),
        corrections.words
    )
),

unmatched as (
    select * from corrections
    except
    select * from matched_aliases
    where character is not null
    except
    select * exclude (first_id, story_number, doc_number) from matched_quotations
)

select
    doc_id,
    kind,
    text,
    character,
    case
        when coalesce(kind, '') not in ('alias', 'speaker', 'addressee')
            then 'kind is not alias, speaker or addressee'
        when words is null or character is null then 'text or character is empty'
        when doc_id not in (select doc_id from {{ ref('sentences') }}) then 'no document has this doc_id'
        when kind = 'alias' then 'no name or noun is written so'
        else 'no quotation begins with this text'
    end as reason
from unmatched
