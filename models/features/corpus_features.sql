-- One row per sentence of input and silver: its slots, and what the perceptron's terms are made from.
with context as (
    select * from {{ ref('context_slots') }}
),

words as (
    select * from {{ ref('word_slots') }}
),

trees as (
    select * from {{ ref('tree_slots') }}
),

cues as (
    select * from {{ ref('cue_slots') }}
),

joined as (
    select
        context.*,
        words.* exclude (sentence_id),
        trees.* exclude (sentence_id),
        cues.* exclude (sentence_id),
        case when trees.is_root_negated then 'root' when words.has_negator then 'elsewhere' end as negation
    from context
    left join words on context.sentence_id = words.sentence_id
    left join trees on context.sentence_id = trees.sentence_id
    left join cues on context.sentence_id = cues.sentence_id
)

select
    * replace (
        coalesce(has_question_mark, false) as has_question_mark,
        coalesce(is_exclamative, false) as is_exclamative,
        coalesce(is_inverted, false) as is_inverted,
        coalesce(has_you, false) as has_you,
        coalesce(has_first_person, false) as has_first_person,
        coalesce(has_vocative, false) as has_vocative,
        coalesce(has_please, false) as has_please
    ),
    -- A word does different work in each of these.
    case
        when mode = 'narration' then 'narration'
        when has_question_mark then 'a question'
        when root_form = 'imperative' then 'an imperative'
        when modal is not null then 'a modal clause'
        when subject_person in ('1', '2') then 'person ' || subject_person
        else 'person 3'
    end as setting
from joined
