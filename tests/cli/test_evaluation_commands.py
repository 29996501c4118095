def test_a_result_is_stored_unless_no_store_is_given(own_english, cli, tmp_path):
    gold = tmp_path / "gold.txt"
    gold.write_text("wind turbine\nrotor\n")

    def stored(*options):
        assert cli("evaluate", "terms", "--gold", gold, *options, db=own_english).exit_code == 0
        return own_english.sql("SELECT count(*) FROM evaluations").rows[0][0]

    assert stored("--no-store") == 0
    assert stored() > 0
