-- A few listed terms that are spelt much like a text.
SELECT term
FROM lexstats_built.terms
WHERE
    corpus_id = $corpus_id
    AND is_listed
    -- Comparing is slow, so of the rare terms only those with the same initial are tried.
    AND (freq >= 10 OR starts_with(term, lower($text[1])) OR starts_with(term, upper($text[1])))
    AND abs(length(term) - length($text)) <= 2
    AND jaro_winkler_similarity(lower(term), lower($text), 0.9) > 0
ORDER BY damerau_levenshtein(lower(term), lower($text)) ASC, freq DESC, term ASC
LIMIT 3;
