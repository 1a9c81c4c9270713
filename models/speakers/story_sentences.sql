-- One row per sentence, numbered across documents, with its story: a novel is one story, a collection has one a tale.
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
        section,
        regexp_matches(any_value(section_title), '^(chapter|part|book|act|scene)\b', 'i') as is_chapter,
        count(*) / sum(count(*)) over (partition by doc_id) as share_of_text
    from sentences
    group by doc_id, section
),

named_subjects as (
    select distinct
        sentences.doc_id,
        sentences.section,
        tokens.word
    from tokens
    inner join sentences on tokens.sentence_id = sentences.sentence_id
    anti join noun_classes on lower(tokens.word) = noun_classes.lemma
    where tokens.upos = 'PROPN' and tokens.deprel = 'nsubj'
),

-- Sections are chapters if they say so, or if one named character acts in nearly all of them.
novels as (
    select doc_id from sections
    where is_chapter
    group by doc_id
    having sum(share_of_text) > 0.5
    union
    select sections.doc_id
    from named_subjects
    inner join sections on named_subjects.doc_id = sections.doc_id and named_subjects.section = sections.section
    group by sections.doc_id, named_subjects.word
    having count(*) > 1 and sum(share_of_text) > 0.75
),

numbered as (
    select
        sentences.sentence_id,
        sentences.doc_id,
        sentences.position,
        sentences.paragraph,
        sentences.section,
        sentences.is_heading,
        sentences.speaker,
        sentences.text,
        sentences.speech_spans,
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
