-- One row per token that the labels describe: a sentence's direct speech if it has any, else all of it.
with sentences as (
    select * from {{ ref('corpus_sentences') }}
),

negators as (
    select phrase from {{ ref('cues') }}
    where value = 'negator'
),

contrasts as (
    select phrase from {{ ref('cues') }}
    where value = 'contrast'
),

tokens as (
    select
        tokens.sentence_id,
        tokens.origin,
        tokens.position,
        replace(lower(tokens.word), '’', '''') as word,
        lower(tokens.lemma) as lemma,
        tokens.word != lower(tokens.word) as has_capital,
        tokens.upos,
        tokens.feats,
        tokens.head,
        tokens.deprel
    from {{ ref('corpus_tokens') }} as tokens
    inner join sentences on tokens.sentence_id = sentences.sentence_id
    where
        (tokens.quotation is not null or sentences.quote_state = 'none')
        and not (tokens.word in ('"', '“', '”', '''', '‘', '’') and tokens.upos != 'PART')
),

marked as (
    select
        *,
        regexp_matches(word, '[\pL\pN]') as is_word,
        word in (select phrase from negators) and upos != 'INTJ' as is_negator,
        word in (select phrase from contrasts) as is_contrast
    from tokens
),

in_order as (
    select
        *,
        lead(word) over reading as word_2,
        lead(word, 2) over reading as word_3,
        lead(word, 3) over reading as word_4,
        lead(lemma) over reading as lemma_2,
        lead(upos) over reading as upos_2,
        last_value(if(is_negator, position, null) ignore nulls) over reading as last_negator,
        last_value(if(is_contrast or not is_word, position, null) ignore nulls) over reading as last_break,
        last_value(if(is_contrast, position, null) ignore nulls) over reading as last_contrast,
        first_value(if(is_contrast, position, null) ignore nulls) over ahead as next_contrast
    from marked
    window
        reading as (partition by sentence_id order by position rows unbounded preceding),
        ahead as (partition by sentence_id order by position rows between current row and unbounded following)
)

select
    in_order.* exclude (is_contrast, last_negator, last_break, last_contrast, next_contrast),
    heads.lemma as head_lemma,
    heads.upos as head_upos,
    -- Negation reaches five words ahead, but not past punctuation or "but".
    coalesce(
        in_order.position - in_order.last_negator between 1 and 5
        and in_order.last_negator > coalesce(in_order.last_break, 0),
        false
    ) as is_negated,
    case
        when in_order.next_contrast > in_order.position then 'before'
        when in_order.last_contrast < in_order.position then 'after'
    end as contrast_side
from in_order
left join tokens as heads on in_order.sentence_id = heads.sentence_id and in_order.head = heads.position
