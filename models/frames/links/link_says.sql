-- One row per speech or thought frame and the main predicate of what is said or thought.
{{ config(materialized='ephemeral') }}

with predicates as (
    select * from {{ ref('frame_predicates') }}
),

reports as (
    select * from predicates
    where kind in ('speech', 'thought')
),

complements as (
    select
        reports.word_id as from_id,
        min(contents.word_id) as to_id,
        'complement' as rule
    from reports
    inner join predicates as contents on reports.word_id = contents.head_id
    where contents.relation in ('ccomp', 'xcomp') and contents.word_id = contents.first_conjunct_id
    group by reports.word_id
),

-- The first clause of each quotation; a bare phrase or a subordinate clause only if there is no other.
quoted as (
    select
        sentence_number,
        quotation,
        arg_min(word_id, (kind = 'phrase' or connective is not null, word_id)) as word_id
    from predicates
    where quotation is not null and relation in ('root', 'parataxis')
    group by sentence_number, quotation
),

frames as (
    select * from reports
    anti join complements on reports.word_id = complements.from_id
    where may_quote
),

-- A quotation belongs to the nearest speech frame of its sentence: the one before it, or the one after.
candidates as (
    select
        quoted.word_id as to_id,
        frames.word_id as from_id
    from quoted
    asof inner join frames on quoted.sentence_number = frames.sentence_number and quoted.word_id > frames.word_id
    union all
    select
        quoted.word_id as to_id,
        frames.word_id as from_id
    from quoted
    asof inner join frames on quoted.sentence_number = frames.sentence_number and quoted.word_id < frames.word_id
),

quotations as (
    select
        arg_min(from_id, (abs(from_id - to_id), from_id)) as from_id,
        to_id
    from candidates
    group by to_id
)

select * from complements
union all
-- Of a quotation that its frame interrupts, the first part.
select
    from_id,
    min(to_id) as to_id,
    'quotation' as rule
from quotations
group by from_id
