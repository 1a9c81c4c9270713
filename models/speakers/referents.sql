-- One row per person or thing of a story, with the terms that name it.
with terms as (
    select * from {{ ref('merged_terms') }}
),

descriptions as (
    select * from {{ ref('descriptions') }}
),

sentences as (
    select * from {{ ref('story_sentences') }}
),

titled as (
    select
        terms.*,
        terms.title in {{ speaker_list('elder_title') }} or terms.term in (
            select noun as word from descriptions
            where kind in ('parent', 'spouse', 'elder')
        ) as is_elder,
        terms.term in ('prince', 'princess') or terms.term in (
            select noun as word from descriptions
            where kind in ('youngster', 'junior')
        ) as is_young,
        terms.title in {{ speaker_list('wife_title', 'husband_title') }} as may_be_married,
        if(terms.animacy = 'human' and (len(terms.words) > 1 or terms.title is not null), terms.words[-1], null)
            as surname,
        (terms.is_name, terms.count_mentions, terms.term) as prominence
    from terms
),

referents as (
    select
        row_number() over (order by story_number, fullest) as referent_id,
        any_value(doc_number) as doc_number,
        story_number,
        case
            when max(corrected_name) is not null then max(corrected_name)
            when bool_or(term = '(narrator)') then 'narrator'
            when not bool_or(term = '(reader)') then arg_max(term, prominence)
        end as name,
        list({ 'term': term, 'is_plural_noun': is_plural_noun, 'count_mentions': count_mentions }) as terms,
        list(term order by prominence desc) filter (not starts_with(term, '(')) as aliases,
        bool_or(term = '(narrator)') as is_narrator,
        bool_or(term = '(reader)') as is_reader,
        bool_or(is_name and not coalesce(has_article, false)) as is_name,
        arg_max(is_plural, prominence) as is_plural,
        arg_max(gender, (title is not null, prominence)) as gender,
        arg_max(animacy, (animacy = 'human', prominence)) as animacy,
        coalesce(bool_or(is_elder), false) as is_elder,
        bool_or(is_young) as is_young,
        coalesce(bool_or(may_be_married), false) as may_be_married,
        arg_max(surname, (len(words) > 1, prominence)) as surname,
        cast(coalesce(sum(count_frames), 0) as integer) as count_frames,
        cast(coalesce(sum(count_active), 0) as integer) as count_active,
        bool_and(is_abstract) as is_abstract,
        cast(sum(count_mentions) as integer) as count_mentions
    from titled
    group by story_number, fullest
),

-- "Her mother" and "his wife" are the Mrs. of the family.
heads_of_families as (
    select
        story_number,
        surname,
        arg_max(referent_id, (count_mentions, name)) filter (gender = 'female') as mrs_id,
        arg_max(referent_id, (count_mentions, name)) filter (gender = 'male') as mr_id
    from referents
    where may_be_married
    group by story_number, surname
)

select
    referents.*,
    sentences.doc_id,
    sentences.section as first_section,
    heads_of_families.mrs_id,
    heads_of_families.mr_id
from referents
inner join sentences on referents.story_number = sentences.sentence_number
left join heads_of_families
    on referents.story_number = heads_of_families.story_number and referents.surname = heads_of_families.surname
