import pytest

from deploy.generate import DEPLOY, generated_files


@pytest.mark.filterwarnings("ignore:Prefer using dashboardv2")
def test_generated_files_are_current():
    files = generated_files()
    stale = [path.name for path, text in files.items() if path.read_text() != text]
    assert not stale, "run `make dashboards`"
    assert set(DEPLOY.glob("grafana/dashboards/*")) < files.keys()
