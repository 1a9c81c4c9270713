-- One row per term of a story, with the group of terms for the same character, after the user's corrections.
{{ config(materialized='ephemeral') }}

with terms as (
    select * from {{ ref('terms') }}
),

fuller_names as (
    select * from {{ ref('fuller_names') }}
),

corrected_quotations as (
    select * from {{ ref('corrected_quotations') }}
),

corrections as (
    select * from {{ ref('corrections_as_read') }}
    where kind = 'alias' and character is not null
),

documents as (
    select
        doc_id,
        doc_number
    from {{ ref('story_sentences') }}
    where position = 1
),

-- Three steps reach the fullest name: Lizzy, Elizabeth, Elizabeth Bennet, Miss Elizabeth Bennet.
merged as (
    select
        terms.*,
        case
            when terms.is_plural_noun then terms.term || ' (plural)'
            -- "Miss Hale" may be "Ann Hale", and "Ann Hale" may be "Lady Ann Hale", but not both.
            when terms.title != last_step.title and terms.gender = 'female' then terms.term
            else coalesce(last_step.term, terms.term)
        end as fullest
    from terms
    left join fuller_names as first on terms.story_number = first.story_number and terms.term = first.term
    left join fuller_names as second on terms.story_number = second.story_number and first.fuller_term = second.term
    left join fuller_names as third on terms.story_number = third.story_number and second.fuller_term = third.term
    left join terms as last_step
        on
            terms.story_number = last_step.story_number and not last_step.is_plural_noun
            and coalesce(third.fuller_term, second.fuller_term, first.fuller_term) = last_step.term
),

-- The terms of the documents that have corrections.
correctable as (
    select
        merged.*,
        documents.doc_id,
        {{ plain_words('merged.term') }} as plain_term,
        row_number() over (
            partition by merged.story_number, merged.fullest order by merged.count_mentions desc, merged.term asc
        ) = 1 as is_main
    from merged
    inner join documents on merged.doc_number = documents.doc_number
    where
        not merged.is_plural_noun
        and exists (select 1 from {{ ref('corrections_as_read') }})
),

known_characters as (
    select
        story_number,
        plain_term,
        arg_max(fullest, (is_name, count_mentions, term)) as fullest
    from correctable
    group by story_number, plain_term
),

-- A character's main name takes its aliases along. An alias corrected to itself becomes a character of its own.
moves as (
    select
        source.story_number,
        member.term,
        arg_max(
            {
                'fullest': if(
                    target.plain_term != source.plain_term, target.fullest,
                    '(corrected) ' || {{ plain_words('corrections.character') }}
                ),
                'name': corrections.character
            },
            (member.term = source.term, corrections.doc_id is not null, corrections.character)
        ) as move
    from corrections
    inner join correctable as source
        on corrections.words = source.plain_term and coalesce(corrections.doc_id = source.doc_id, true)
    inner join correctable as member
        on
            source.story_number = member.story_number and source.fullest = member.fullest
            and (source.is_main or source.term = member.term)
    left join known_characters as target
        on source.story_number = target.story_number and {{ plain_words('corrections.character') }} = target.plain_term
    group by source.story_number, member.term
)

select
    merged.* replace (coalesce(moves.move.fullest, merged.fullest) as fullest),
    moves.move.name as corrected_name
from merged
left join moves on merged.story_number = moves.story_number and merged.term = moves.term and not merged.is_plural_noun
union all by name
-- A corrected speaker is filed as the user spelt it, whether or not the text names them.
select distinct
    corrected_quotations.doc_number,
    corrected_quotations.story_number,
    '(corrected) ' || corrected_quotations.character as term,
    false as is_plural_noun,
    false as is_plural,
    true as is_name,
    'human' as animacy,
    0 as count_mentions,
    coalesce(
        moves.move.fullest, known_characters.fullest,
        '(corrected) ' || {{ plain_words('corrected_quotations.character') }}
    ) as fullest,
    if(known_characters.fullest is null, corrected_quotations.character, null) as corrected_name
from corrected_quotations
left join known_characters
    on
        corrected_quotations.story_number = known_characters.story_number
        and {{ plain_words('corrected_quotations.character') }} = known_characters.plain_term
left join moves on known_characters.story_number = moves.story_number and known_characters.fullest = moves.term
