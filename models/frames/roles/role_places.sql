-- One row per phrase that says where, or where to.
{{ config(materialized='ephemeral') }}

with circumstances as (
    select * from {{ ref('frame_circumstances') }}
)

select
    predicate_id,
    word_id,
    case
        when is_indirect then 'phrase after the object or particle'
        when preposition is not null then 'preposition of place'
        when is_relative then 'noun before where'
        else 'adverb of place'
    end as rule,
    preposition
from circumstances
where
    (
        preposition in {{ word_list('place_preposition') }}
        and coalesce(noun_class, '') not in ('time', 'abstract', 'feeling', 'measure', 'communication', 'money')
        and upos in ('NOUN', 'PROPN', 'PRON')
        and lemma not in {{ word_list('not_a_place') }}
    )
    -- "By" and "before" say where only of a thing that stands somewhere.
    or preposition in ('by', 'before', 'about', 'past')
    and noun_class in ('place', 'building', 'structure', 'furniture', 'natural_object', 'plant')
    or preposition is null and (is_relative or lemma in {{ word_list('place_adverb') }})
