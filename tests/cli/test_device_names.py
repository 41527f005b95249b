def test_new_and_import_make_nothing_that_windows_takes_for_a_device(cli, tmp_path):
    refused = cli("new", tmp_path / "Nul")
    assert (refused.exit_code, refused.stderr) == (
        2,
        "Windows keeps the name 'Nul' for a device. Name another folder.\n",
    )
    (tmp_path / "con!.csv").write_text("d4,Trick\n1-2,Shell game\n3-4,False coin\n")
    assert cli("import", tmp_path / "con!.csv", "--into", tmp_path / "game").exit_code == 0
    assert sorted(path.name for path in (tmp_path / "game").glob("*.yaml")) == ["con-2.yaml", "game.yaml"]
