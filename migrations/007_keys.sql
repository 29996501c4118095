-- What a type's forms and spellings share. NULL asks for it to be worked out, so a migration that
-- comes with new rules for keys need only empty this column.
ALTER TABLE lexstats_data.types ADD COLUMN key VARCHAR;

-- Another word that finds the type, if there is one: the verb of a participle.
ALTER TABLE lexstats_data.types ADD COLUMN base_key VARCHAR;
