-- One row per agent: an active subject, a passive's by-phrase, or the doer of an event noun.
{{ config(materialized='ephemeral') }}

with subjects as (
    select * from {{ ref('frame_subjects') }}
),

dependents as (
    select * from {{ ref('frame_dependents') }}
),

participants as (
    select * from {{ ref('frame_participants') }}
)

select
    predicate_id,
    subject_id as word_id,
    rule,
    null as preposition
from subjects
where not is_passive
union all
select
    predicate_id,
    filler_id as word_id,
    'by-phrase of a passive' as rule,
    preposition
from dependents
where
    deprel in ('obl', 'obl:agent') and preposition = 'by' and is_passive
    and noun_class is distinct from 'time' and filler_upos != 'NUM' and (is_animate or not is_indirect)
union all
select
    predicate_id,
    word_id,
    'participant of an event noun' as rule,
    null as preposition
from participants
where role = 'agent'
