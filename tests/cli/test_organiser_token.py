from arbitro.cli import main
from arbitro.client import Client
from arbitro.server import background_server


def test_a_new_organisers_token_works_on_the_running_server(tmp_path, capsys):
    store = str(tmp_path / "arbitro.db")
    assert main(["organiser-token", "league", "--store", store]) == 2
    assert "there is no store" in capsys.readouterr().err
    with background_server(store) as serving:
        assert main(["organiser-token", "\x1b[2J", "--store", store]) == 2
        assert main(["organiser-token", "league", "--store", store]) == 0
        with Client(serving.address, capsys.readouterr().out) as client:
            assert (client.grant().role, client.grant().name) == ("organiser", "league")
