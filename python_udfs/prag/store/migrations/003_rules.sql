-- One row per run of `prag induce`. The latest run under a name stands.
create table store.rule_sets (
    rule_set varchar,
    induced_at timestamp,
    is_accepted boolean not null, -- whether `tokens` applies it
    genre varchar, -- with a genre, its domain rules apply there; with none, its general rules apply everywhere
    settings varchar not null,
    primary key (rule_set, induced_at)
);

create table store.rules (
    rule_set varchar,
    induced_at timestamp,
    rule_number integer,
    pass_number integer not null,
    is_general boolean not null,
    sentence varchar not null,
    predicate varchar not null,
    old_deprel varchar not null,
    new_head varchar not null,
    new_deprel varchar not null,
    fixed integer not null,
    broken integer not null,
    examples varchar not null,
    example_sentences varchar [],
    primary key (rule_set, induced_at, rule_number)
);

create table store.rule_scores (
    rule_set varchar,
    induced_at timestamp,
    scope varchar,
    corpus varchar,
    count_rules integer not null,
    count_words integer not null,
    fixed integer not null,
    broken integer not null,
    las_before double not null,
    las_after double not null,
    p_value double not null,
    primary key (rule_set, induced_at, scope, corpus)
);
