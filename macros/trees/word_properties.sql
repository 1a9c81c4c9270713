{#
    The one definition of the atoms: a row per word of `trees`, with its properties and the position of each place
    around it. An atom is a property of the word at a place, such as `head.is_speech_verb`. seeds/rules/ words them.
#}
{% macro word_properties(trees, columns=none) %}
{# DuckDB drops an unused column, but not an unused join. #}
{% set needs_phrases = not columns or '_phrase_position' in columns | join(' ') %}
{% set needs_enclosures = not columns or 'enclosed_position' in columns %}
with {{ lexicon_classes() }},

tagged as (
    select
        * exclude (word, lemma, head),
        lower(word) as form,
        lower(lemma) as lemma,
        nullif(head, 0) as head_position,
        upos in ('NOUN', 'PROPN', 'PRON', 'NUM') as is_nominal,
        ascii(word) between 65 and 90 as is_capitalised,
        case
            when upos <> 'PUNCT' then null
            when word = ',' then 'comma'
            when word in ('"', '''', '“', '”', '‘', '’', '``', '''''') then 'quotation mark'
            when word[1] in ('.', '?', '!', '…') then 'stop'
            when word in (';', ':') then 'colon'
            when word = '-' then 'hyphen'
            when word[1] in ('-', '–', '—') then 'dash'
            when word in ('(', '[', '<') then 'opening bracket'
            when word in (')', ']', '>') then 'closing bracket'
            else 'rare mark'
        end as mark
    from {{ trees }}
),

in_sentence as (
    select
        *,
        count(*) filter (where mark = 'quotation mark') over so_far as quotation_marks_so_far,
        count(mark) over so_far as marks_so_far,
        lag(form) over so_far as previous_form,
        lead(position) over so_far is null as is_last,
        (lag(mark) over so_far = 'quotation mark' and lag(mark, 2) over so_far is not null and not is_capitalised)
            as follows_quotation,
        {% for name, test in [('verb', "upos = 'VERB'"), ('nominal', 'is_nominal')] %}
        lag(if({{ test }}, position, null) ignore nulls) over so_far as previous_{{ name }}_position,
        lead(if({{ test }}, position, null) ignore nulls) over so_far as next_{{ name }}_position,
        {% endfor %}
        max(if(head_position is null, position, null)) over (partition by sentence_id) as root_position,
        lag(if(mark is null, position, null) ignore nulls) over siblings as previous_sibling_position,
        lead(if(mark is null, position, null) ignore nulls) over siblings as next_sibling_position
    from tagged
    window
        so_far as (partition by sentence_id order by position rows unbounded preceding),
        siblings as (partition by sentence_id, head_position order by position)
),

dependents as (
    select
        sentence_id,
        head_position as position,
        true as is_head,
        count(*) filter (where deprel in ('nsubj', 'nsubj:pass', 'csubj', 'expl')) as count_subjects,
        count(*) filter (where deprel = 'obj') as count_objects,
        min(lemma) filter (where deprel = 'case') as case_marker,
        min(lemma) filter (where deprel = 'mark') as subordinator,
        {% for name, labels in [
            ('copula', "'cop'"), ('auxiliary', "'aux', 'aux:pass'"), ('passive_auxiliary', "'aux:pass'"),
            ('determiner', "'det', 'nmod:poss'"), ('conjunction', "'cc'"), ('complement', "'ccomp', 'xcomp'")
        ] %}
        bool_or(deprel in ({{ labels }})) as has_{{ name }},
        {% endfor %}
        bool_or(mark = 'quotation mark') as has_quotation_mark,
        bool_or(mark = 'comma' and position < head_position) as has_opening_comma,
        min(position) filter (where deprel in ('nsubj', 'nsubj:pass')) as subject_position,
        min(position) filter (where deprel in ('compound', 'amod', 'nummod')) as first_modifier_position,
        max(position) filter (where mark is null) as last_dependent_position
    from tagged
    group by sentence_id, head_position
),

{{ phrase_places('tagged') }},

classed as (
    select
        in_sentence.*,
        {% if needs_phrases %}phrases.* exclude (sentence_id, position),{% endif %}
        {% if needs_enclosures %}enclosures.enclosed_position,{% endif %}
        dependents.* exclude (sentence_id, position),
        lemma_classes.* exclude (lemma, noun_class, animacy),
        if(upos in ('NOUN', 'PROPN'), lemma_classes.noun_class, null) as noun_class,
        case
            when upos = 'PRON' and lemma in ('i', 'you', 'he', 'she', 'we', 'who') then 'human'
            when upos in ('NOUN', 'PROPN') then lemma_classes.animacy
        end as animacy
    from in_sentence
    left join dependents using (sentence_id, position)
    {% if needs_phrases %}left join phrases using (sentence_id, position){% endif %}
    {% if needs_enclosures %}left join enclosures using (sentence_id, position){% endif %}
    left join lemma_classes using (lemma)
)

select
    word.* replace (
        {% for name in [
            'copula', 'auxiliary', 'passive_auxiliary', 'determiner', 'conjunction', 'complement', 'quotation_mark',
            'opening_comma'
        ] %}
        word.has_{{ name }} is true as has_{{ name }},
        {% endfor %}
        {% for class in ['speech', 'speech_tag', 'motion', 'light', 'intransitive', 'linking', 'transfer', 'thought', 'control'] %}
        word.upos = 'VERB' and word.is_{{ class }}_verb is true as is_{{ class }}_verb,
        {% endfor %}
    ),
    case
        when contains(word.feats, 'VerbForm=Fin') then 'finite'
        when contains(word.feats, 'VerbForm=Inf') then 'an infinitive'
        when contains(word.feats, 'Tense=Past') then 'a past participle'
        when contains(word.feats, 'VerbForm') then 'an -ing form'
    end as verb_form,
    case
        when contains(word.feats, 'PronType=Rel') then 'relative'
        when contains(word.feats, 'PronType=Int') then 'interrogative'
        when contains(word.feats, 'Poss=Yes') then 'possessive'
        when contains(word.feats, 'Case=Nom') then 'nominative'
        when contains(word.feats, 'Case=Acc') then 'accusative'
    end as pronoun_form,
    contains(word.feats, 'Number=Plur') as is_plural,
    if(word.upos in ('ADP', 'AUX', 'CCONJ', 'DET', 'PART', 'PRON', 'SCONJ', 'SYM') or (word.upos = 'ADV' and word.lemma not like '%ly'), word.lemma, null) as function_word,
    word.position = 1 as is_first,
    word.position < word.head_position as precedes_head,
    abs(word.position - word.head_position) = 1 as touches_head,
    abs(word.position - word.head_position) > 6 as is_far_from_head,
    word.case_marker is not null as has_case_marker,
    word.subordinator is not null as has_subordinator,
    word.last_dependent_position is not null as has_dependents,
    coalesce(word.count_subjects, 0) > 0 as has_subject,
    coalesce(word.count_objects, 0) > 0 as has_object,
    head.count_subjects > cast(word.deprel in ('nsubj', 'nsubj:pass', 'csubj', 'expl') as integer) as has_rival_subject,
    head.count_objects > cast(word.deprel = 'obj' as integer) as has_rival_object,
    word.mark is not null as is_mark,
    word.quotation_marks_so_far % 2 = 1 as is_quoted,
    word.quotation_marks_so_far <> head.quotation_marks_so_far as is_quoted_apart_from_head,
    abs(word.marks_so_far - head.marks_so_far) > cast(word.mark is not null and word.position > head.position as integer)
        as is_punctuated_from_head,
    verb_arguments.* exclude (lemma, noun_class),
    expression_pairs.idiom_kind,
    fixed_pairs.kind as fixed_phrase,
    head.head_position as grandparent_position,
    head.subject_position as head_subject_position,
    nullif(word.position - 1, 0) as previous_word_position,
    if(word.is_last, null, word.position + 1) as next_word_position
from classed as word
left join (from classed where is_head) as head on word.sentence_id = head.sentence_id and word.head_position = head.position
left join verb_arguments
    on
        if(head.upos = 'VERB', head.lemma, null) = verb_arguments.lemma
        and if(word.animacy = 'human', coalesce(word.noun_class, 'person'), word.noun_class) = verb_arguments.noun_class
left join expression_pairs on head.lemma = expression_pairs.first_lemma and word.lemma = expression_pairs.last_lemma
left join fixed_pairs on word.previous_form = fixed_pairs.first_word and word.form = fixed_pairs.second_word
{% endmacro %}
