-- The class that parsed input gave, where `pos` corrects it: a URL or "%" is no noun.
ALTER TABLE lexstats_data.types ADD COLUMN given_pos VARCHAR;
UPDATE lexstats_data.types SET given_pos = pos;
