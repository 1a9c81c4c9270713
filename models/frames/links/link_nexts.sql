-- One row per event and the event that comes next: in the order told, unless a connective says otherwise.
{{ config(materialized='ephemeral') }}

with predicates as (
    select * from {{ ref('frame_predicates') }}
),

sentences as (
    select * from {{ ref('frame_sentences') }}
),

stories as (
    select distinct corpus_sentences.doc_id
    from {{ ref('corpus_sentences') }} as corpus_sentences
    semi join {{ ref('corpus_documents') }} as documents
        on corpus_sentences.doc_key = documents.doc_key and documents.origin = 'input' and documents.is_story
),

-- Events are told in the past, unless a story is mostly in the present.
present_passages as (
    select sentences.passage
    from predicates
    inner join sentences on predicates.sentence_number = sentences.sentence_number
    semi join stories on sentences.doc_id = stories.doc_id
    where predicates.relation = 'root' and predicates.quotation is null
    group by sentences.passage
    having count(*) filter (predicates.first_form = 'present') > 2 * count(*) filter (predicates.first_form = 'past')
),

results as (
    select from_id as word_id from {{ ref('link_causes') }}
    where rule in ('so', 'so ... that')
),

clauses as (
    select
        predicates.*,
        sentences.passage,
        predicates.first_form in ('past', 'participle')
        or (predicates.first_form = 'present' and present_passages.passage is not null) as is_told,
        predicates.kind in ('event', 'speech') and not predicates.is_negated as is_event,
        predicates.relation in ('root', 'parataxis')
        or predicates.first_conjunct_id in (select word_id from results)
        or predicates.word_id in (select word_id from results) as is_main,
        -- Whether it comes before the clause above it, or after.
        case
            when predicates.relation not in ('advcl', 'nominal') then null
            when predicates.connective in ('after', 'when', 'once', 'as soon as') then -1
            when predicates.connective in ('before', 'until', 'till') then 1
            when predicates.connective is null and predicates.is_perfect and predicates.first_form = 'ing' then -1
        end as step,
        max(predicates.word_id) over (partition by predicates.first_conjunct_id) as last_conjunct_id
    from predicates
    inner join sentences on predicates.sentence_number = sentences.sentence_number
    left join present_passages on sentences.passage = present_passages.passage
    where not sentences.is_heading
),

placed as (
    select
        clauses.word_id,
        clauses.sentence_number,
        clauses.passage,
        clauses.quotation,
        clauses.parent_id,
        clauses.step,
        clauses.has_then,
        clauses.is_conditional,
        coalesce(clauses.connective, 'having') as connective,
        parents.is_event as follows_event,
        if(clauses.step = -1, clauses.last_conjunct_id, clauses.first_conjunct_id) = clauses.word_id as is_nearest,
        clauses.is_main,
        (
            clauses.quotation is null and not clauses.is_conditional and coalesce(clauses.modal, 'have') = 'have'
            and if(
                clauses.step is null,
                clauses.is_main and clauses.is_told and not clauses.is_perfect and clauses.form != 'ing',
                parents.is_main and parents.is_told and parents.modal is null
            )
        ) is true as is_narrated,
        -- "Before the party began, she cut a flag and planted it": the party follows both.
        case
            when clauses.step is null then clauses.word_id
            when clauses.step = 1 and clauses.word_id < parents.first_conjunct_id then parents.last_conjunct_id
            else parents.word_id
        end as anchor_id
    from clauses
    left join clauses as parents on clauses.parent_id = parents.word_id
    where clauses.is_event and (clauses.is_main or clauses.step is not null)
),

narrated as (
    select
        lag(word_id) over told as from_id,
        word_id as to_id,
        case
            when step = 1 and lag(anchor_id) over told = anchor_id then connective
            when lag(step) over told = -1 and lag(anchor_id) over told = word_id then lag(connective) over told
            when has_then then 'then'
            else 'narrative order'
        end as rule
    from placed
    where is_narrated
    window told as (partition by passage order by anchor_id, coalesce(step, 0), word_id)
),

-- In speech, instructions and the present tense, only a word that says so orders two events.
by_connective as (
    select
        if(step = -1, word_id, parent_id) as from_id,
        if(step = -1, parent_id, word_id) as to_id,
        connective as rule
    from placed
    anti join placed as parents on placed.parent_id = parents.word_id and placed.is_narrated and parents.is_narrated
    where step is not null and follows_event and is_nearest
),

by_then as (
    select
        lag(word_id) over told as from_id,
        word_id as to_id,
        'then' as rule
    from placed
    where is_main
    window told as (partition by passage, quotation order by word_id)
    qualify
        has_then and not is_narrated and not is_conditional
        and sentence_number - lag(sentence_number) over told <= 1
)

select * from narrated
where from_id is not null
union all
select * from by_connective
union all
select * from by_then
