"""The logic between the SQL of a report and the method that answers with it."""
