import pytest

from barbwatch.worker.settings import BadSettings, load_settings
from tests.support import PASSWORD


def test_options_beat_variables_which_beat_the_file(tmp_path, monkeypatch):
    config = tmp_path / "barbwatch.toml"
    config.write_text('\ufeffgroup = "file"\nInput-Topic = "file"\noutput_topic = "from-file"\r\n')
    monkeypatch.setenv("BARBWATCH_CONFIG", str(config))
    monkeypatch.setenv("BARBWATCH_GROUP", "variable")
    monkeypatch.setenv("BARBWATCH_INPUT_TOPIC", "variable")
    monkeypatch.setenv("BARBWATCH_EXEMPT", '["sam"]')
    monkeypatch.setenv("BARBWATCH_SERVICE_HOST", "set by Kubernetes")
    settings = load_settings(group="option", model=None)
    assert (settings.group, settings.input_topic) == ("option", "variable")
    assert (settings.output_topic, settings.exempt) == ("from-file", ["sam"])


def test_defaults_are_safe():
    settings = load_settings()
    assert (settings.metrics_host, settings.start_at) == ("127.0.0.1", "earliest")
    assert not settings.admit_private
    assert not settings.webhook_text


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("broker = 'x:1'", "did you mean brokers"),
        ("brokers = 'kafka'", "HOST:PORT"),
        ("batch_tokens = 0", "batch_tokens"),
        ("output_topic = 'posts'", "must all differ"),
        ("group = ", "not valid TOML"),
        (f"redis_url = 'http://:{PASSWORD}@host'", "redis://"),
        (f"sasl_password = '{PASSWORD}'", "needs security_protocol"),
        ("security_protocol = 'SASL_SSL'", "needs sasl_username"),
        (f"webhook_url = 'https://example.org/{PASSWORD}'", "needs webhook_secret"),
        ("[rules.pile_on]\nauthor = 3", "author"),
        ("[rules.pile_on]\nmin_score = 0.95", "0.9"),
        ("[rules.pile_on]\nmin_score = 0.1", "0.1"),
        ("[rules.mine]\nauthors = 3", "needs a shape"),
    ],
)
def test_a_wrong_setting_is_one_line_without_secrets(tmp_path, toml, message):
    (tmp_path / "settings.toml").write_text(toml)
    with pytest.raises(BadSettings, match=message) as error:
        load_settings(tmp_path / "settings.toml")
    assert "\n" not in str(error.value)
    assert PASSWORD not in str(error.value)


def test_a_misspelt_variable_is_refused(monkeypatch):
    monkeypatch.setenv("BARBWATCH_EXACTLY_ONE", "true")
    with pytest.raises(BadSettings, match="did you mean exactly_once"):
        load_settings()
