-- One row per name, noun and personal pronoun of the input, with what it refers to.
with mentions as (
    select * from {{ ref('mentions') }}
),

referents as (
    select * from {{ ref('referents') }}
),

chat_turns as (
    select * from {{ ref('chat_turns') }}
),

resolved as (
    select unnest(reading.mentions, recursive := true) from {{ ref('readings') }}
)

select
    mentions.sentence_id,
    mentions.position,
    mentions.person > 0 as is_pronoun,
    lower({{ referent_name('referent', 'chat_turns') }}) as referent,
    lower({{ referent_name('partner', 'chat_turns') }}) as partner,
    if(
        chat_turns.speaker is not null and resolved.rule in ('narrator', 'reader'), 'speaker_column', resolved.rule
    ) as rule,
    resolved.referent_id
from mentions
inner join resolved on mentions.mention_id = resolved.mention_id
left join referents as referent on resolved.referent_id = referent.referent_id
left join referents as partner on resolved.partner_id = partner.referent_id
left join chat_turns on mentions.sentence_id = chat_turns.sentence_id
