{# The lexicons as the atoms read them: CTEs with one row per lemma, or per pair. #}
{% macro lexicon_classes() %}
verb_traits as (
    select
        lemma,
        {% for class in ['speech', 'speech_tag', 'motion', 'light', 'intransitive', 'linking', 'transfer', 'thought'] %}
        bool_or(class = '{{ class }}') as is_{{ class }}_verb,
        {% endfor %}
        bool_or(class in ('subject_control', 'object_control', 'raising', 'aspectual')) as is_control_verb
    from {{ ref('verb_classes') }}
    group by lemma
),

noun_traits as (
    select
        lemma,
        min(class) as noun_class,
        arg_min(animacy, class) as animacy
    from {{ ref('noun_classes') }}
    left join {{ ref('noun_class_traits') }} using (class)
    group by lemma
),

listed_words as (
    select
        word as lemma,
        min(replace(list, '_adverb', '')) filter (where list like '%\_adverb' escape '\') as adverb_class,
        bool_or(list = 'title') as is_title
    from {{ ref('word_lists') }}
    group by word
),

lemma_classes as (
    select *
    from verb_traits
    full join noun_traits using (lemma)
    full join listed_words using (lemma)
),

-- A verb with several senses is as plausible as its best one.
verb_arguments as (
    select
        lemma,
        noun_class,
        {% for role in ['subject', 'object'] %}
        {% for layer in ['real', 'tale'] %}
        ['plausible', 'plausible', 'odd', 'absurd', 'absurd'][
            1 + min(cast("{{ layer }}" as integer)) filter (where role = '{{ role }}')
        ] as as_{{ layer }}_{{ role }},
        {% endfor %}
        {% endfor %}
    from {{ ref('verb_selections') }}
    inner join {{ ref('absurdity') }} using (selection)
    group by lemma, noun_class
),

fixed_pairs as (
    select first_word, second_word, min(kind) as kind from {{ ref('fixed_phrases') }} group by all
),

-- An expression is known by its first and last word: `take ... picture`, `give ... up`.
expression_pairs as (
    select
        split_part(expression, ' ', 1) as first_lemma,
        split_part(expression, ' ', -1) as last_lemma,
        max(replace(kind, '_', ' ')) as idiom_kind
    from {{ ref('expressions') }}
    group by all
)
{% endmacro %}
