-- One row per name, noun and personal pronoun of the input, with what the reading-order walk needs to know of it.
with phrases as (
    select * from {{ ref('noun_phrases') }}
),

sentences as (
    select * from {{ ref('story_sentences') }}
),

descriptions as (
    select * from {{ ref('descriptions') }}
),

verb_classes as (
    select * from {{ ref('verb_classes') }}
),

nouns as (
    select * from {{ ref('noun_animacy') }}
),

dummy_predicates as (
    select word from {{ ref('speaker_words') }}
    where list = 'dummy_predicate'
    union all
    select lemma as word from verb_classes
    where class = 'weather'
),

placed as (
    select
        phrases.*,
        sentences.sentence_id,
        sentences.story_number,
        sentences.section_number,
        -- The words on either side, where they may matter.
        if(
            phrases.form = 'name' or (phrases.form = 'noun' and phrases.quotation is not null),
            lower(right(left(sentences.text, phrases.start_offset), 40)), null
        ) as text_before,
        if(
            text_before is not null or phrases.lemma = 'it', substring(sentences.text, phrases.end_offset + 1, 60), null
        ) as text_after
    from phrases
    inner join sentences on phrases.sentence_number = sentences.sentence_number
),

read_closely as (
    select
        *,
        -- Set off by punctuation in speech, with at most endearments before it: "Come, my dear Jane, ..."
        quotation is not null
        and regexp_matches(text_after, '^_?([,.!?;:—]|--|["”]|$)')
        and regexp_matches(
            text_before,
            '(^|[,;:!?"“‘''—]|--|\b(oh|o|hi|hello|hey|thanks|you|morning|night|bye))[ _]*'
            || '((my|own|dear|dearest|good|little|old|young|poor|sweet) )*$'
        )
        -- But not a bare answer, nor one of a list.
        and not (regexp_matches(text_before, '^\W*$') and prefix(text_after, '.'))
        and not regexp_matches(text_after, '^, (and|or) [A-Z][a-z]')
            as is_vocative,
        regexp_matches(text_before, '\b(named|called|name (is|was)) $') as follows_naming,
        lemma = 'it' and form = 'personal' and (
            deprel = 'expl'
            or (deprel like 'nsubj%' and (
                (has_clause_as_subject and not regexp_matches(text_after, '^ \w+ so '))
                or (head_lemma in (select word from dummy_predicates) and (head_lemma != 'seem' or has_complement))
                or regexp_matches(text_after, '^ (is|was|grew|got|gets|became)( \w+ly| very)? (dark|late|past)\b')
                or regexp_matches(text_after, '^ (takes|took|will take|would take) [\w ]+ to ')
                or (head_upos = 'ADJ' and regexp_matches(text_after, '^.?(is|was|s| \w+ be)( not)? \w+ (to|that) '))
            ))
        ) as is_dummy
    from placed
)

select
    token_id as mention_id,
    sentence_id,
    position,
    doc_number,
    story_number,
    section_number,
    sentence_number,
    quotation,
    first_id,
    last_id,
    head_id,
    subject_id,
    possessor_id,
    preposition,
    head_lemma,
    coalesce(person, 0) as person,
    is_plural,
    gender,
    -- What it is filed under. The first and second person of speech wait for the speaker.
    case
        when form = 'name' then word
        when form = 'noun' then if(upos in ('NOUN', 'PROPN'), lemma, lower(word))
        when quotation is null and person = 1 then '(narrator)'
        when quotation is null and person = 2 then '(reader)'
    end as term,
    case
        when is_dummy then 'dummy'
        when form != 'noun' then form
        when determiner in ('the', 'this', 'that', 'these', 'those') or possessor_id is not null then 'definite'
        when determiner is null and descriptions.kind = 'parent' then 'definite'
        else 'indefinite'
    end as form,
    case
        when is_vocative then 'vocative'
        when deprel like 'nsubj%' and head_deprel in ('root', 'conj', 'parataxis') then 'main_subject'
        when deprel like 'nsubj%' then 'subject'
        when deprel = 'nmod:poss' then 'possessor'
        when is_predicate or deprel = 'xcomp' then 'predicate'
        when deprel in ('obj', 'iobj') then 'object'
        when deprel = 'conj' then 'conjunct'
        when deprel like 'obl%' then 'oblique'
        else 'modifier'
    end as role,
    case
        when is_compound then null -- "the apple woman" is one woman only
        when descriptions.kind = 'anyone' and age in ('old', 'elder') then 'oldster'
        when descriptions.kind = 'anyone' and age = 'young' then 'youngster'
        else descriptions.kind
    end as description,
    if(read_closely.form = 'noun', nouns.animacy != 'inanimate', read_closely.lemma != 'it') as may_be_alive,
    person > 0 and lower(word) in ('i', 'we', 'he', 'she', 'they') as is_nominative,
    determiner is null and possessor_id is null and preposition is null as is_bare,
    coalesce(determiner = 'the' or regexp_matches(text_before, '\bthe $'), false) as has_article,
    -- "His niece Harriet", "a daughter named Ilsa": the name belongs to the noun before it.
    coalesce(
        not is_vocative
        and (deprel = 'appos' or (read_closely.form = 'name' and follows_naming)),
        false
    ) as is_naming
from read_closely
left join descriptions on read_closely.form = 'noun' and read_closely.lemma = descriptions.noun
left join nouns on read_closely.lemma = nouns.noun
-- The tagger takes some adverbs for nouns.
where
    form != 'noun' or not suffix(lemma, 'ly') or nouns.noun is not null or lemma in {{ speaker_list('noun_in_ly') }}
