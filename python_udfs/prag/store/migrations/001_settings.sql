create schema if not exists store;

create table store.format (
    version integer not null,
    migrated_at timestamp not null default (now() at time zone 'UTC')
);

-- The vars of the last run that read its input, as JSON, so that a bare run reads the same input.
create table store.settings (
    name varchar not null,
    value json not null
);
