-- One row per name or noun of a story, with its gender and animacy as the lexicons and the story itself tell them.
{{ config(materialized='ephemeral') }}

with mentions as (
    select * from {{ ref('mentions') }}
),

speech_frames as (
    select * from {{ ref('speech_frames') }}
),

word_lists as (
    select * from {{ ref('word_lists') }}
),

nouns as (
    select * from {{ ref('noun_animacy') }}
),

genders as (
    select
        word,
        list like '%name' as is_given_name,
        min(replace(list, '_name', '')) as gender
    from word_lists
    where list in ('male', 'female', 'male_name', 'female_name')
    group by all
    having count(*) = 1
),

-- "The owl folded her wings" is a vote on the owl.
votes as (
    select
        subject_id as mention_id,
        min(gender) as gender
    from mentions
    where form in ('possessive', 'reflexive') and gender is not null
    group by subject_id
),

speaking as (
    select distinct subject_id as mention_id from speech_frames
    where placement in ('after', 'before') and is_sure
),

counted as (
    select
        mentions.doc_number,
        mentions.story_number,
        mentions.term,
        -- The parser often takes a name in -s for a plural.
        mentions.is_plural and mentions.form != 'name' and mentions.person = 0 as is_plural_noun,
        bool_or(mentions.form = 'name') as is_name,
        count(*) as count_mentions,
        count(mentions.quotation) as count_spoken,
        count(speaking.mention_id) as count_frames,
        count(*) filter (
            mentions.role in ('main_subject', 'subject', 'vocative', 'possessor')
            or (mentions.is_naming and mentions.form = 'name')
        ) as count_active,
        count(*) filter (mentions.preposition in ('in', 'at', 'into', 'near')) as count_placed,
        count(*) filter (votes.gender = 'male') as count_male,
        count(*) filter (votes.gender = 'female') as count_female,
        count(votes.gender) as count_votes,
        avg(mentions.has_article::integer) > 0.5 as has_article,
        avg(mentions.is_plural::integer) > 0.5 as looks_plural
    from mentions
    left join votes on mentions.mention_id = votes.mention_id
    left join speaking on mentions.mention_id = speaking.mention_id
    where mentions.term is not null
    group by all
),

split_names as (
    select
        counted.*,
        if(is_name, string_split(replace(replace(lower(term), '.', ''), '-', ' '), ' '), [term]) as all_words,
        titles.word as title,
        if(title is null, all_words, all_words[2:]) as words
    from counted
    left join word_lists as titles
        on lower(regexp_extract(counted.term, '^(\w+)\.? ', 1)) = titles.word and titles.list = 'title'
),

looked_up as (
    select
        split_names.*,
        given_name.gender is not null as has_given_name,
        coalesce(by_title.gender, given_name.gender, by_noun.gender) as listed_gender,
        case
            when count_male >= greatest(2, 0.7 * count_votes) then 'male'
            when count_female >= greatest(2, 0.7 * count_votes) then 'female'
        end as voted_gender,
        nouns.animacy as listed_animacy,
        nouns.is_abstract
    from split_names
    left join genders as by_title on split_names.title = by_title.word and not by_title.is_given_name
    left join genders as given_name
        on
            if(split_names.is_name and not split_names.has_article, split_names.words[1], null) = given_name.word
            and given_name.is_given_name
    left join genders as by_noun on split_names.words[-1] = by_noun.word and not by_noun.is_given_name
    left join nouns on split_names.words[-1] = nouns.noun
)

select
    * exclude (all_words, listed_gender, voted_gender, listed_animacy, looks_plural),
    is_plural_noun or (is_name and looks_plural and has_article) as is_plural,
    -- A surname may look like a given name of the other gender.
    if(
        is_name and title is null and count_votes > 4, coalesce(voted_gender, listed_gender),
        coalesce(listed_gender, if(listed_animacy = 'inanimate' and count_frames = 0, null, voted_gender))
    ) as gender,
    case
        when title is not null or has_given_name or term in ('(narrator)', '(reader)') then 'human'
        when listed_animacy in ('human', 'animal', 'collective') then listed_animacy
        when is_name and count_placed > count_active then 'inanimate'
        when is_name and not has_article and (count_frames > 0 or voted_gender is not null) then 'human'
        -- A thing that talks is a character, like an animal in a fable.
        when (count_frames > 2 or 5 * count_frames > count_mentions) and term not in ('voice', 'reply', 'answer')
            then 'animal'
        when listed_animacy is not null then listed_animacy
        when listed_gender is not null or (is_name and not has_article and 3 * count_active > count_mentions)
            then 'human'
        when voted_gender is not null then 'animal'
        when count_active > 0 and (is_name or regexp_matches(term, '...(er|or|ist|ian|ess|man|ant|ent)$'))
            then 'perhaps_human'
    end as animacy
from looked_up
