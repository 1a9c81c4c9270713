-- Every table has a primary key, so that a journal entry or an import applied twice adds nothing.
-- A purge deletes the rows whose `doc_id`, or one of whose `doc_ids`, it is given. Times are UTC.

-- Sentences that were shown to Claude or a person, with their neighbours, as they stood in the input.
create table store.passages (
    passage_id varchar,
    position integer,
    doc_id varchar not null,
    context_key varchar not null,
    genre varchar,
    is_story boolean not null,
    section integer,
    paragraph integer,
    is_heading boolean,
    speaker varchar,
    text varchar not null,
    quote_state varchar,
    speech_spans struct(start_offset integer, end_offset integer, quotation integer) [],
    primary key (passage_id, position)
);

create table store.prompts (
    prompt_version varchar primary key,
    fields varchar [] not null, -- in the order of a reply's cells
    system_prompt varchar not null
);

create table store.runs (
    run_id varchar primary key,
    command varchar not null,
    started_at timestamp not null,
    model varchar not null,
    effort varchar not null,
    prompt_version varchar not null,
    is_masked boolean not null,
    budget double not null,
    model_version varchar, -- of the small models
    input_digest varchar,
    count_input_sentences integer
);

-- Written before the call is made.
create table store.calls (
    call_id varchar primary key,
    run_id varchar not null,
    sent_at timestamp not null,
    codes varchar [] not null, -- what each row of the reply must repeat, by number
    submission_id varchar -- shared by the calls of one Message Batch
);

create table store.questions (
    call_id varchar,
    number integer,
    doc_id varchar not null,
    context_key varchar not null,
    passage_id varchar not null,
    position integer not null,
    purpose varchar not null,
    primary key (call_id, number)
);

create table store.submissions (
    submission_id varchar primary key,
    message_batch_id varchar not null
);

create table store.replies (
    call_id varchar primary key,
    received_at timestamp not null,
    outcome varchar not null, -- `message` if Claude answered, else why not
    detail varchar,
    message_id varchar,
    model varchar,
    stop_reason varchar,
    reply_text varchar,
    input_tokens integer,
    cache_write_tokens integer,
    cache_read_tokens integer,
    output_tokens integer,
    cost double -- US dollars at the prices of the day
);

-- The labels that an exported sheet showed, to tell later which cells a person changed.
create table store.review_rows (
    review_id varchar primary key,
    doc_id varchar not null,
    context_key varchar not null,
    passage_id varchar not null,
    position integer not null,
    shown json not null
);

-- Rows are only added: the latest for a sentence and field stands.
create table store.corrections (
    context_key varchar,
    field varchar,
    corrected_at timestamp,
    label varchar, -- NULL withdraws the earlier ones
    doc_id varchar not null,
    passage_id varchar not null,
    position integer not null,
    reviewer varchar,
    file varchar,
    row_number integer,
    primary key (context_key, field, corrected_at)
);

create table store.model_versions (
    model_version varchar primary key,
    archive blob not null,
    trained_at timestamp not null default (now() at time zone 'UTC'),
    base_version varchar,
    count_examples integer,
    doc_ids varchar [] -- the documents whose words it holds
);

-- A new version beside the one that was current, on rows that neither saw.
create table store.version_scores (
    model_version varchar,
    scored_at timestamp,
    test varchar,
    field varchar,
    count_rows integer not null,
    accuracy double not null,
    rival_version varchar not null,
    rival_accuracy double not null,
    base_accuracy double not null,
    primary key (model_version, scored_at, test, field)
);

create table store.version_choices (
    chosen_at timestamp primary key,
    model_version varchar, -- NULL is whichever base is shipped
    reason varchar not null
);
