-- One row per sentence with a cue: the slots that come from the lexicon.
{{ config(materialized='ephemeral') }}

with matches as (
    select
        *,
        -- "not good" is negative, and what stands before "but" gives way to what follows it.
        if(is_negated, if(value = 'pos', 'neg', 'pos'), value) as stance,
        coalesce(contrast_side != 'before', true) as is_final
    from {{ ref('cue_matches') }}
),

gathered as (
    select
        sentence_id,
        bool_or(kind = 'please') as has_please,
        arg_min(value, (position, -count_words, value)) filter (where kind = 'hedge') as hedge,
        -- "No" and "sure" mark an act only near the start.
        arg_min(value, (-count_words, position, value)) filter (
            where kind = 'act' and (count_words > 1 or position <= 4 or value in ('thank', 'apologize'))
        ) as act_marker,
        coalesce(
            list(distinct stance) filter (where kind = 'evaluative' and is_final),
            list(distinct stance) filter (where kind = 'evaluative')
        ) as stances,
        count(*) filter (where kind = 'evaluative' and stance = 'pos') as count_positive,
        count(*) filter (where kind = 'evaluative' and stance = 'neg') as count_negative,
        list(if(is_negated, 'negated ', '') || kind || ' cue=' || value)
        || list(contrast_side || ' but: ' || stance || ' cue') filter (where kind = 'evaluative') as cue_terms
    from matches
    group by sentence_id
)

select
    * exclude (stances) replace (list_sort(cue_terms) as cue_terms),
    if(len(stances) > 1, 'mixed', stances[1]) as evaluative
from gathered
