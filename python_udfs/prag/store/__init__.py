"""What costs money or time: the schema `store`, which dbt only reads."""
