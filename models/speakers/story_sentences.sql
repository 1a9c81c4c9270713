-- One row per sentence, numbered across documents, with its story: a novel is one story, a collection has one a tale.
{{ config(materialized='ephemeral') }}

with sentences as (
    select * from {{ ref('sentences') }}
),

tokens as (
    select * from {{ ref('tokens') }}
),

noun_classes as (
    select * from {{ ref('noun_classes') }}
),

sections as (
    select
        doc_id,
        count(distinct section) as count_sections,
        count(distinct section) filter (section_title ilike 'chapter%') as count_chapters
    from sentences
    group by doc_id
),

named_subjects as (
    select
        sentences.doc_id,
        count(distinct sentences.section) as count_sections
    from tokens
    inner join sentences on tokens.sentence_id = sentences.sentence_id
    anti join noun_classes on lower(tokens.word) = noun_classes.lemma
    where tokens.upos = 'PROPN' and tokens.deprel = 'nsubj'
    group by sentences.doc_id, tokens.word
),

-- Sections are chapters if they say so, or if one named character acts in most of them.
novels as (
    select doc_id from sections
    where 2 * count_chapters > count_sections
    union
    select sections.doc_id
    from sections
    inner join named_subjects on sections.doc_id = named_subjects.doc_id
    where 2 * named_subjects.count_sections > sections.count_sections
),

numbered as (
    select
        sentences.*,
        if(novels.doc_id is null, sentences.section, 1) as story,
        row_number() over (order by sentences.doc_id, sentences.position) as sentence_number
    from sentences
    left join novels on sentences.doc_id = novels.doc_id
)

-- A document, story or section is known by the number of its first sentence.
select
    *,
    sentence_number - position + 1 as doc_number,
    min(sentence_number) over (partition by doc_id, story) as story_number,
    min(sentence_number) over (partition by doc_id, section) as section_number
from numbered
