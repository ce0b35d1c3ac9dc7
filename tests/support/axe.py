"""Accessibility checks on a page as it stands."""

from tests.support.server import ROOT

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

_SETTLED = """() => document.getAnimations().every(
    (a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)"""
_RUN = """async (values) => (await axe.run({runOnly: {type: "tag", values}})).violations.flatMap(
    (rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`))"""
_SMALL = """() => [...document.querySelectorAll("button, a, select, input, textarea")]
    .filter((e) => !e.closest("[inert], [aria-hidden=true], [style*=clip] > [tabindex='-1']"))
    .map((e) => [e, (e.closest("label, [data-grip]") ?? e).getBoundingClientRect()])
    .filter(([e, box]) => box.width > 1 && Math.min(box.width, box.height) < 43.5)
    .map(([e, box]) => `${box.width}×${box.height} ${e.ariaLabel ?? e.textContent}`)"""


def violations(page):
    """What axe finds against WCAG 2.2 AA, once nothing moves."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate((ROOT / "frontend/node_modules/axe-core/axe.min.js").read_text())
    settle(page)
    return page.evaluate(_RUN, WCAG_22_AA)


def small_targets(page):
    """The controls that measure under 44 px either way."""
    settle(page)
    return page.evaluate(_SMALL)


def scrolls_sideways(page):
    return page.evaluate("() => document.documentElement.scrollWidth > innerWidth")


def settle(page):
    frame = "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
    page.evaluate(frame)
    while not page.evaluate(_SETTLED):
        page.evaluate(frame)
