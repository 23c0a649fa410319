// Lists the serious and critical violations that axe-core, which must be loaded, finds in the page.
(async () => {
  const grave = ({ impact }) => impact === "serious" || impact === "critical";
  // A violation has its rule's impact, so the milder rules need not run. Only the audit lists impacts.
  const mild = window.axe._audit.rules.filter((rule) => rule.impact && !grave(rule));
  const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await window.axe.run({ rules, resultTypes: ["violations"], preload: false });
  return violations
    .filter(grave)
    .flatMap(({ id, nodes }) => nodes.map((node) => `${node.target} breaks ${id}. ${node.failureSummary}`));
})();
