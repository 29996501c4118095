-- The sentences that may give an acronym: within a bracket, before one, or in words.
SELECT text
FROM lexstats_data.sentences
WHERE
    corpus_id = $corpus_id AND regexp_matches(
        text,
        '[(\[【〔][^()]*(?:[A-Z][a-z&/.-]{0,3}[A-Z0-9]|[a-z0-9-][A-Z])'
        || '|\((?:[A-Z]|[A-Z]?[a-z.]{1,4}|[A-Z][a-z]*\.?[ -]\w+)[,;)]'
        || '|[A-Z][a-z0-9&/.-]{0,3}[A-Z][a-z0-9]{0,2}["」]? ?[(\[【〔]|'
        || $cue
    );
