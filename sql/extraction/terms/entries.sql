-- What a Speller needs to know of each entry.
SELECT
    form,
    key,
    word_id,
    is_name AND is_content AS is_name,
    is_inflected
FROM vocabulary;
