-- One row per noun of the lexicon.
{{ config(materialized='ephemeral') }}

with noun_classes as (
    select * from {{ ref('noun_classes') }}
),

traits as (
    select * from {{ ref('noun_class_traits') }}
)

select
    noun_classes.lemma as noun,
    min(traits.animacy) as animacy,
    bool_and(noun_classes.class in ('time', 'measure', 'abstract', 'feeling', 'event')) as is_abstract
from noun_classes
inner join traits on noun_classes.class = traits.class
group by noun_classes.lemma
