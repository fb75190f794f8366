"""The pieces that both dashboards are made of."""

import json
from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from grafana_foundation_sdk.builders import common, dashboard, prometheus, stat, timeseries
from grafana_foundation_sdk.cog.encoder import JSONEncoder
from grafana_foundation_sdk.models.common import (
    BigValueColorMode,
    DataSourceRef,
    StackingMode,
    TooltipDisplayMode,
)
from grafana_foundation_sdk.models.dashboard import (
    DashboardCursorSync,
    DashboardLinkType,
    VariableRefresh,
)

Panel = stat.Panel | timeseries.Panel

_DATASOURCE = DataSourceRef(type_val="prometheus", uid="${datasource}")
_GRID_COLUMNS = 24
_TAGS = ["barbwatch"]


def series(name: str, *matchers: str) -> str:
    """A metric, in the namespace that the viewer chose."""
    selector = ", ".join(['namespace="$namespace"', *matchers])
    return f"{name}{{{selector}}}"


def rate(name: str, *matchers: str, by: str = "") -> str:
    grouping = f" by ({by}) " if by else ""
    return f"sum{grouping}(rate({series(name, *matchers)}[$__rate_interval]))"


def quantile(share: float, histogram: str, *matchers: str, by: str = "") -> str:
    buckets = rate(f"{histogram}_bucket", *matchers, by=f"le, {by}" if by else "le")
    return f"histogram_quantile({share}, {buckets})"


def percentiles(histogram: str) -> dict[str, str]:
    return {"median": quantile(0.5, histogram), "99th percentile": quantile(0.99, histogram)}


def shares(name: str, *matchers: str, by: str) -> str:
    return f"{rate(name, *matchers, by=by)} / on () group_left {rate(name, *matchers)}"


def number(title: str, meaning: str, unit: str, query: str) -> Panel:
    """One figure, as it is now."""
    target = prometheus.Dataquery().expr(query).instant().ref_id("A")
    return (
        stat.Panel()
        .title(title)
        .description(meaning)
        .unit(unit)
        .height(4)
        # Grafana's default turns any figure above 80 red.
        .color_mode(BigValueColorMode.NONE)
        .reduce_options(common.ReduceDataOptions().calcs(["lastNotNull"]))
        .with_target(target)
    )


def graph(
    title: str, meaning: str, unit: str, queries: Mapping[str, str], stacked: bool = False
) -> Panel:
    """`queries` maps each legend to its query."""
    panel = (
        timeseries.Panel()
        .title(title)
        .description(meaning)
        .unit(unit)
        .height(8)
        .min(0)
        .legend(common.VizLegendOptions().show_legend(True))
        .tooltip(common.VizTooltipOptions().mode(TooltipDisplayMode.MULTI))
    )
    if stacked:
        panel.fill_opacity(60).stacking(common.StackingConfig().mode(StackingMode.NORMAL))
    for letter, (legend, query) in zip(ascii_uppercase, queries.items(), strict=False):
        panel.with_target(
            prometheus.Dataquery().expr(query).range().legend_format(legend).ref_id(letter)
        )
    return panel


def dashboard_json(name: str, since: str, rows: Mapping[str, Sequence[Panel]]) -> str:
    """The panels of a row share its width."""
    namespaces = (
        dashboard.QueryVariable("namespace")
        .datasource(_DATASOURCE)
        .query("label_values(barbwatch_kafka_errors_total, namespace)")
        .refresh(VariableRefresh.ON_TIME_RANGE_CHANGED)
    )
    siblings = dashboard.DashboardLink("barbwatch").type(DashboardLinkType.DASHBOARDS).tags(_TAGS)
    # The classic schema, which the SDK calls deprecated: Grafana before 12 reads no other.
    board = (
        dashboard.Dashboard(f"barbwatch: {name}")
        .uid(f"barbwatch-{name}")
        .tags(_TAGS)
        .time(f"now-{since}", "now")
        .refresh("1m")
        .tooltip(DashboardCursorSync.CROSSHAIR)
        .with_variable(dashboard.DatasourceVariable("datasource").type("prometheus"))
        .with_variable(namespaces)
        .link(siblings.include_vars(True).keep_time(True))
    )
    for title, panels in rows.items():
        board.with_row(dashboard.Row(title))
        for panel in panels:
            board.with_panel(panel.datasource(_DATASOURCE).span(_GRID_COLUMNS // len(panels)))
    built = board.build()
    for panel_id, each in enumerate(built.panels or [], 1):
        each.id_val = panel_id
    return json.dumps(built, cls=JSONEncoder, indent=2, sort_keys=True) + "\n"
