-- The terms, each with its status. A decision overrules the build on whether one is listed.
CREATE VIEW lexstats_formula.reviewed_terms AS
SELECT
    t.* REPLACE (
        CASE s.status WHEN 'accepted' THEN TRUE WHEN 'rejected' THEN FALSE ELSE t.is_listed END
            AS is_listed
    ),
    s.status
FROM lexstats_built.terms AS t
LEFT JOIN lexstats_formula.term_statuses AS s ON t.corpus_id = s.corpus_id AND t.term = s.term;
