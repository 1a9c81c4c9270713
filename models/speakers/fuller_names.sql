-- One row per term that is short for another of its story: "Darcy" for "Mr. Darcy", "Lizzy" for "Elizabeth".
{{ config(materialized='ephemeral') }}

with terms as (
    select * from {{ ref('terms') }}
),

nicknames as (
    select * from {{ ref('nicknames') }}
),

names as (
    select
        *,
        coalesce(title in {{ speaker_list('wife_title') }}, false) as is_wife,
        coalesce(title in {{ speaker_list('given_name_title') }}, true) as fits_given_name
    from terms
    where is_name and not is_plural
),

name_words as (
    select
        *,
        unnest(list_distinct(words)) as word
    from names
),

pairs as (
    select
        short.story_number,
        short.term,
        long.term as fuller_term,
        long.count_mentions,
        short.words[1] != long.words[1] as adds_given_name,
        long.words[1] as given_name
    from names as short
    inner join name_words as long on short.story_number = long.story_number and short.words[-1] = long.word
    where
        list_has_all(long.words, short.words)
        and (len(long.words), long.title is not null, long.count_mentions, long.term)
        > (len(short.words), short.title is not null, short.count_mentions, short.term)
        and coalesce(short.title = long.title, true)
        and coalesce(short.gender = long.gender, true)
        and short.has_article = long.has_article
        and (short.animacy is distinct from 'human' or long.animacy = 'human')
        and case
            -- "Sir William" may be "William Lucas", but "Colonel Fitzwilliam" is not "Fitzwilliam Darcy".
            when short.words[-1] != long.words[-1] then short.fits_given_name or short.title = long.title
            -- A wife goes by her husband's name, so neither a bare surname nor a daughter's name is hers.
            when short.is_wife then long.is_wife
            when short.title is null and len(short.words) = 1 and not short.has_given_name and not short.has_article
                then long.gender is distinct from 'female' or short.gender = 'female'
            else not long.is_wife or len(short.words) > 1 or long.fits_given_name
        end
),

-- A surname that several people share is none of theirs.
unrivalled as (
    select * from pairs
    qualify
        not adds_given_name
        or sum(count_mentions) over (partition by story_number, term, given_name)
        >= 0.75 * sum(count_mentions) over (partition by story_number, term, adds_given_name)
),

candidates as (
    select
        story_number,
        term,
        fuller_term,
        count_mentions as weight
    from unrivalled
    union all
    -- A nickname outweighs the rest, but only if the narration does not use it: else they may be two people.
    select
        short.story_number,
        short.term,
        long.term as fuller_term,
        1000000 + long.count_mentions as weight
    from names as short
    inner join nicknames on short.words[1] = nicknames.nickname
    inner join names as long on short.story_number = long.story_number and [nicknames.name] = long.words
    where
        short.count_spoken >= 0.8 * short.count_mentions and long.count_mentions > short.count_mentions
        and long.fits_given_name and not long.is_wife
    union all
    -- "the doctor" is "Dr. Lane" if the story has hardly any other.
    select
        names.story_number,
        offices.term,
        names.term as fuller_term,
        names.count_mentions as weight
    from names
    inner join terms as offices
        on names.story_number = offices.story_number and if(names.title = 'dr', 'doctor', names.title) = offices.term
    where offices.has_article and not offices.is_plural_noun and offices.term in {{ speaker_list('office') }}
    qualify
        sum(names.count_mentions) over (partition by names.story_number, offices.term, names.words[-1])
        >= 0.75 * sum(names.count_mentions) over (partition by names.story_number, offices.term)
    union all
    -- "the fox" is "the Fox", and "the queen" is "the Snow Queen" if the story has no other.
    select
        story_number,
        words[-1] as noun,
        arg_max(term, (count_mentions, term)) as fuller_term,
        0 as weight
    from names
    where has_article and title is null
    group by story_number, words[-1]
    having count(*) filter (len(words) > 1) < 2
    union all
    select
        story_number,
        '(narrator)' as narrator,
        term as fuller_term,
        0 as weight
    from {{ ref('narrator_names') }}
)

select
    story_number,
    term,
    arg_max(fuller_term, (weight, fuller_term)) as fuller_term
from candidates
group by story_number, term
